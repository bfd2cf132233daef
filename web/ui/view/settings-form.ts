import { type Settings, volumeNames } from '../settings.js';
import { createPart } from './dom.js';
import type { Wording } from './words.js';

const speeds = [0.5, 0.75, 1, 1.5, 2, 3, 'instant'] as const;

function createRow(name: keyof Settings, input: HTMLInputElement, ...more: Node[]): HTMLElement {
  return createPart('label', 'setting', {}, createPart('span', 'setting-name', { 'data-text': name }), input, ...more);
}

/** The text speed, the volumes and mute. */
export class SettingsForm {
  readonly element = createPart('div', 'settings-form');
  readonly inputs: HTMLInputElement[] = [];
  readonly #updates: ((settings: Settings) => void)[] = [];

  constructor(wording: Wording, onChange: (change: Partial<Settings>) => void) {
    // They would reach a form of the page's that the box stands in.
    this.element.addEventListener('input', (event) => event.stopPropagation());
    this.#addSlider(
      'textSpeed',
      speeds.length - 1,
      (notch) => onChange({ textSpeed: speeds[notch] }),
      ({ textSpeed }) =>
        textSpeed === 'instant'
          ? [speeds.length - 1, wording.words.instant]
          : [speeds.findLastIndex((speed) => Number(speed) <= textSpeed), `${textSpeed}×`],
    );
    for (const name of volumeNames) {
      this.#addSlider(
        name,
        10,
        (notch) => onChange({ [name]: notch / 10 }),
        (settings) => [settings[name] * 10, `${Math.round(settings[name] * 100)}%`],
      );
    }
    const mute = createPart('input', 'checkbox', { type: 'checkbox' });
    mute.addEventListener('input', () => onChange({ muted: mute.checked }));
    this.#updates.push(({ muted }) => {
      mute.checked = muted;
    });
    this.inputs.push(mute);
    this.element.append(createRow('muted', mute));
  }

  show(settings: Settings): void {
    for (const update of this.#updates) update(settings);
  }

  #addSlider(
    name: keyof Settings,
    max: number,
    onSlide: (notch: number) => void,
    read: (settings: Settings) => [notch: number, text: string],
  ): void {
    const slider = createPart('input', 'slider', { type: 'range', max: `${max}` });
    const value = createPart('span', 'setting-value', { 'aria-hidden': 'true' });
    slider.addEventListener('input', () => onSlide(slider.valueAsNumber));
    this.#updates.push((settings) => {
      const [notch, text] = read(settings);
      slider.valueAsNumber = notch;
      slider.ariaValueText = value.textContent = text;
    });
    this.inputs.push(slider);
    this.element.append(createRow(name, slider, value));
  }
}
