// Generated stories of gifts and fees, as trees of parts that keep their identity through edits.
// A story is a chain of scenes, and a visit plays through all of them.

const words =
  `anchor barley candle drover ember fennel gander harbour ivory juniper kettle lantern marrow nettle orchard
pewter quarry rafter saddle thimble urchin vellum wicket yarrow bellows cinder dovecote eaves furrow gable hearth inkwell
jetty kiln loam millrace newt osier pannier quill rook sluice tallow undertow vane weir yoke`.split(/\s+/);
const stockLines = ['Yes.', 'Right.', 'I see.'];

export const sentence = (tape) =>
  `${tape.times(3, 7, () => tape.pick(words)).join(' ')}.`.replace(/^./, (c) => c.toUpperCase());

/** What each format can say. */
export const abilities = {
  yarn: ['line', 'gift', 'fee', 'wait', 'once', 'if', 'menu', 'call'],
  speech: ['line', 'gift', 'fee', 'wait', 'once', 'if', 'menu', 'call'],
  screenplay: ['line', 'gift', 'fee', 'wait', 'once', 'if', 'menu'],
  act: ['line', 'gift', 'wait', 'close'],
  scene: ['line', 'gift', 'menu'],
};

export class Maker {
  constructor(tape, format, next = 1) {
    Object.assign(this, { tape, format, next });
  }

  part(kind, more) {
    return { kind, serial: this.next++, ...more };
  }

  line() {
    const { tape } = this;
    return this.part('line', {
      speaker: tape.pick(['Ida', 'Tom']),
      text: tape.oneIn(7) ? tape.pick(stockLines) : sentence(tape),
    });
  }

  /** A block begins with a line, as those of a real story do, and so has something to tag. */
  block(depth) {
    return [this.line(), ...this.parts(depth, 1, 3)];
  }

  parts(depth, least, most) {
    const { tape } = this;
    const kinds = ['line', 'line', 'gift', ...abilities[this.format]].filter(
      (kind) => depth < 2 || !['once', 'if', 'menu', 'call'].includes(kind),
    );
    return tape.times(least, most, () => {
      const kind = tape.pick(kinds);
      if (kind === 'line') return this.line();
      if (kind === 'menu') {
        const option = () =>
          this.part('option', { text: sentence(tape), once: this.hasOnce && tape.oneIn(2), body: this.parts(2, 0, 3) });
        return this.part(kind, {
          text: sentence(tape),
          options: [...tape.times(1, 2, option), { ...option(), once: false }],
        });
      }
      if (kind === 'once' || kind === 'if' || kind === 'call') return this.part(kind, { body: this.block(depth + 1) });
      const part = this.part(kind, { text: kind === 'close' ? sentence(tape) : undefined });
      return { ...part, name: kind === 'fee' ? `fee${part.serial}` : `${tape.pick(words)}_${tape.pick(words)}` };
    });
  }

  get hasOnce() {
    return this.format === 'yarn' || this.format === 'speech';
  }

  story() {
    const count = this.format === 'act' || this.format === 'scene' ? 1 : 1 + this.tape.below(2);
    const scenes = Array.from({ length: count }, (_, at) => ({
      key: `scene${at}`,
      body: [this.line(), ...this.parts(0, 3, 7)],
    }));
    return { format: this.format, scenes, renamed: {}, cast: ['Ida', 'Tom'], next: this.next };
  }
}

/** Every list of parts, with the parts that it stands in. */
export function* listsOf(story) {
  function* within(list, owners) {
    yield { list, owners };
    for (const part of list) {
      for (const owner of part.options ?? (part.body ? [part] : [])) yield* within(owner.body, [...owners, owner]);
    }
  }
  for (const scene of story.scenes) yield* within(scene.body, [scene]);
}

export const partsOf = (story) =>
  [...listsOf(story)].flatMap(({ list, owners }) =>
    list.flatMap((part) => [part, ...(part.options ?? [])].map((own) => ({ part: own, list, owners }))),
  );

export const isEffect = ({ kind }) => ['gift', 'fee', 'wait'].includes(kind);
export const playsOnce = (part) => part.kind === 'once' || part.once === true;
