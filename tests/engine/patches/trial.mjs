// Saves at every step of a released story, and plays each save on in the patched one.
import { createWorkbench } from 'palaver/tools';
import { deferred } from '../support.mjs';
import { isEffect, partsOf, playsOnce } from './story.mjs';
import { filesOf } from './write.mjs';

/** Enough for every once-only option to have been picked. */
const visits = 7;
const plain = (text) => text.replace(/\[.*?]/g, '');

/** A game that notes which effects run, and always picks the oldest option that is open. */
class Game {
  ran = [];
  line = null;

  static async of(story, files) {
    return new Game(await createWorkbench({ seed: 1 }), story, files);
  }

  constructor(engine, story, files) {
    Object.assign(this, { engine, key: story.scenes[0].key });
    const parts = partsOf(story).map(({ part }) => part);
    this.options = new Map(
      parts.filter(({ kind }) => kind === 'option').map(({ text, serial }) => [plain(text), serial]),
    );
    this.fees = new Map(parts.filter(({ kind }) => kind === 'fee').map(({ name, serial }) => [name, serial]));
    for (const name of ['line', 'choices', 'error'])
      engine.on(name, (event) => void Object.assign(this, { [name]: event }));
    engine.on('action', ({ name, args }) => {
      this.ran.push(args[1]);
      if (!name.startsWith('slow')) return undefined;
      this.pending = deferred();
      return this.pending.promise;
    });
    engine.load(files);
  }

  /** Fees are in the save, and gifts are the game's. */
  ledger() {
    const counts = new Map([...this.fees].map(([name, serial]) => [serial, this.engine.get(name)]));
    for (const serial of this.ran) counts.set(serial, (counts.get(serial) ?? 0) + 1);
    return counts;
  }

  async step() {
    const { engine } = this;
    if (engine.waiting === 'advance') return engine.advance();
    if (engine.waiting === 'host') {
      this.pending.resolve();
      return new Promise(setImmediate);
    }
    const open = this.choices.filter(({ enabled }) => enabled);
    const serials = open.map(({ text }) => this.options.get(text));
    engine.choose(this.choices.indexOf(open[serials.indexOf(Math.min(...serials))]));
  }

  async finishVisit(onStep = () => {}) {
    for (; this.engine.waiting; await this.step()) onStep();
  }

  async visit(onStep) {
    this.engine.start(this.key);
    await this.finishVisit(onStep);
  }
}

/** By serial, whether each effect is behind a `once`. */
const effectsOf = (story) =>
  new Map(
    partsOf(story)
      .filter(({ part }) => isEffect(part))
      .map(({ part, owners }) => [part.serial, owners.some(playsOnce)]),
  );

/** One outcome for each save: its notes, how it broke the promise if it did, and whether it came back to its own line. */
export async function tryPatch(released, patched, isTagged) {
  const files = [released, patched].map((story) => filesOf(story, isTagged));
  const [before, after] = [await Game.of(released, files[0]), await Game.of(patched, files[1])];
  const { findings, inRelease } = after.engine.checkPatch(files[1], files[0]);

  // An act is played once, over several talks.
  const isAct = released.format === 'act';
  const saves = [];
  const note = () => {
    const showing = ['advance', 'choice'].includes(before.engine.waiting) ? before.line.text : null;
    saves.push({ save: before.engine.save(), ran: [...before.ran], showing });
  };
  for (let talk = 0; talk < (isAct ? 12 : 1) && before.line?.text !== 'Good day.'; talk++) {
    await before.visit(note);
    note();
  }
  const firstVisit = before.ledger();
  for (let visit = 1; visit < visits; visit++) await before.visit();
  const everGiven = before.ledger();

  const [oldEffects, newEffects] = [effectsOf(released), effectsOf(patched)];
  const texts = new Map(partsOf(patched).map(({ part }) => [part.serial, part.text]));
  const outcomes = [];
  for (const { save, ran, showing } of saves) {
    Object.assign(after, { ran: [...ran], line: null });
    const notes = after.engine.restore(save).notes.filter(({ code }) => code !== 'action-skipped');
    const owners = partsOf(released).filter(({ part }) => part.text === showing && texts.has(part.serial));
    const isOwnLine = owners.length === 1 ? after.line?.text === plain(texts.get(owners[0].part.serial)) : null;
    await after.finishVisit();
    for (let talk = 0; isAct && talk < 14; talk++) await after.visit();
    const thisVisit = after.ledger();
    for (let visit = 1; visit < visits; visit++) await after.visit();
    const inAll = after.ledger();

    const broken = after.error ? [after.error.message] : [];
    for (const [serial, isOnce] of oldEffects) {
      if (!newEffects.has(serial)) continue;
      const [count, expected] = (isOnce ? [inAll, everGiven] : [thisVisit, firstVisit]).map(
        (ledger) => ledger.get(serial) ?? 0,
      );
      if (count > 1) broken.push(`${serial} ran again`);
      if (count < Math.min(expected, 1)) broken.push(`${serial} was lost`);
    }
    outcomes.push({ save, showing, notes, broken, isOwnLine });
  }
  for (const { engine } of [before, after]) engine.dispose();
  return { files, findings: [...findings, ...inRelease], outcomes };
}
