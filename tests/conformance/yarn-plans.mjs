// Yarn Spinner's own cases. A script with a .testplan must play as that says, and one without must not load.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { createEngine } from 'palaver';

const typed = (returns, ...parameters) => ({ returns, parameters });
const functions = {
  assert: [(holds) => assert.ok(holds) ?? true, typed('boolean', 'boolean')],
  add_three_operands: [(a, b, c) => a + b + c, typed('number', 'number', 'number', 'number')],
  get_quest_status: [() => 'InProgress', typed('string', 'string')],
  set_objective_complete: [() => true, typed('boolean', 'string')],
  is_objective_active: [() => true, typed('boolean', 'string')],
};
const lateFunctions = { dummy_bool: () => true, dummy_number: () => 1, dummy_string: () => 'string' };

// What the first error of each bad script must be about.
const reasons = {
  'Commands-NewlinesNotPermittedInCommands': /needs >> before the end of its line/,
  'Declarations-MustHaveValues': /should follow the variable/,
  DuplicateLineTags: /already has the tag #line:line1/,
  'Enums-CannotBeComparedAcrossTypes': /a case of Food and a case of DayOfWeek/,
  'Enums-FunctionsAcceptingStringCannotAcceptNumberEnums': /needs a string, not a case of EnumA/,
  'Enums-MemberReferenceWithoutTypesMustBeResolvable': /No enum has a case Four/,
  'Enums-MustHaveConstantRawValues': /plain number or string/,
  'Enums-MustHaveUniqueCases': /already has a case Orange/,
  'Enums-MustHaveUniqueRawValues': /already has this value/,
  'Enums-MustNotBeEmpty': /at least one <<case>>/,
  'Enums-RawValuesCannotBeEnums': /plain number or string/,
  'Enums-RawValuesMustAllBeOfSameType': /all numbers or all strings/,
  'Enums-StringRawValuesMustAllBeDefined': /If one case has a value, all must/,
  'IncorrectIndentation-IndentedLinesFollowingOptionsMustHaveContent': /indented under an option, but is empty/,
  'Inference-FunctionsAndVarsCannotBeSolelyImplicit': /what type \$a is/,
  'Inference-FunctionsCannotChangeType': /\$b holds a boolean, not a number/,
  'Inference-FunctionsMustHaveSameNumberOfParams': /takes 1 argument, not 2/,
  'Inference-MemberReferencesMustBeUnambiguous': /Several enums have a case One/,
  'Jumps-ExpressionsMustBeStrings': /should be a string, not a number/,
  'Nodes-MustHaveNodeBody': /needs --- after its headers/,
  'Nodes-MustHaveUniqueNameAcrossNodesAndGroups': /Another node is titled "NodeName"/,
  'Nodes-MustHaveUniqueNames': /Another node is titled "Start"/,
  'Nodes-MustHaveUniqueSubtitles': /has the subtitle "SharedSubtitle"/,
  'Nodes-NodeGroupsMustAllHaveWhenClauses': /give each a "when:" header/,
  'Notes-WhenHeadersMustHaveExpressions': /A value is missing/,
  'Operators-AdditionsRequireNumbersOrStrings': /needs numbers or strings, not a boolean/,
  'OptionConditions-MustHaveExpressions': /A value is missing/,
  'SetStatements-MustHaveValues': /A value is missing/,
  'ShadowLines-MustBeIdenticalToSourceLines': /same text as its source/,
  'ShadowLines-MustHaveValidSourceLine': /No line has the tag #line:abc123/,
  'ShadowLines-MustNotHaveExpressions': /cannot hold an \{expression\}/,
  'SmartVariables-MustNotContainLoops': /depends on itself/,
  'Variables-CannotBeAssignedConflictingTypes': /holds a boolean, not a number/,
  'Variables-MustBeAbleToInferDefinition': /what type \$myVar is/,
};

async function engineFor(path) {
  const engine = await createEngine({ seed: 1 });
  for (const [name, [call, signature]] of Object.entries(functions)) engine.defineFunction(name, call, signature);
  engine.load({ [basename(path)]: readFileSync(path) });
  for (const [name, call] of Object.entries(lateFunctions)) engine.defineFunction(name, call);
  return engine;
}

/** Plays one step at a time, so that the plan can be read beside it. With `resaves`, each step is in a new engine. */
class Player {
  output = [];
  #saliency = 'best_least_recently_seen';
  #finishAction;

  constructor(path, resaves) {
    this.path = path;
    this.resaves = resaves;
  }

  async open(save) {
    this.engine?.dispose();
    const engine = await engineFor(this.path);
    this.engine = engine;
    this.setSaliency(this.#saliency);
    // A restore shows its line again, which the plan has already been through.
    let muted = Boolean(save) && !save.includes('"awaiting"');
    const note = (entry) => muted || this.output.push(entry);
    engine.on('line', ({ speaker, text }) => note(`line: \`${speaker ? `${speaker}: ` : ''}${text}\``));
    engine.on('choices', (choices) => {
      for (const { text, enabled } of choices) note(`option: \`${text}\`${enabled ? '' : ' [disabled]'}`);
    });
    engine.on('action', ({ text }) => {
      note(`command: \`${text}\``);
      return new Promise((resolve) => (this.#finishAction = resolve));
    });
    engine.on('error', ({ message }) => note(`error: ${message}`));
    engine.on('end', () => this.engine === engine && !this.saving && note('stop'));
    if (save) assert.notEqual(engine.restore(save).outcome, 'closed');
    muted = false;
  }

  setSaliency(saliency) {
    this.#saliency = saliency;
    this.engine.setSaliency(saliency);
  }

  async step(choice = 0) {
    const { waiting } = this.engine;
    if (this.resaves) {
      this.saving = true;
      const save = this.engine.save();
      this.engine.dispose();
      this.saving = false;
      await this.open(save);
      // Restoring has gone on past the action.
      if (waiting === 'host') return;
    }
    if (waiting === 'choice') this.engine.choose(choice);
    else if (waiting === 'advance') this.engine.advance();
    else await new Promise((resolve) => setImmediate(resolve, this.#finishAction()));
  }

  async next() {
    while (this.output.length === 0 && this.engine.waiting) await this.step();
    return this.output.shift();
  }
}

// Palaver reads Unity's colour tag as markup, and the plans compare text with markup removed.
const withoutMarkup = (text) => text.replace(/<\/?color[^>]*>/g, '');

async function playRun(player, run) {
  const steps = run.split('\n').map((line) => line.replace(/^([^`#]*(?:`.*`)?[^`#]*)#.*/, '$1').trim());
  let node = 'Start';
  let started = false;
  for (const step of steps.filter(Boolean)) {
    const [, kind, value] = step.match(/^(\w+):? *(.*)/);
    if (kind === 'node') node = value;
    else if (kind === 'saliency') player.setSaliency(value);
    else if (kind === 'set') player.engine.set(value.split(' = ')[0], JSON.parse(value.split(' = ')[1]));
    else if (kind === 'select') {
      assert.deepEqual([player.output, player.engine.waiting], [[], value === '0' ? 'advance' : 'choice']);
      await player.step(Number(value) - 1);
    } else {
      if (!started) player.engine.start(node);
      started = true;
      const shown = await player.next();
      if (value === '*') assert.ok(shown.startsWith(kind));
      else assert.equal(shown, withoutMarkup(step));
    }
  }
  // A run may leave out its last `stop`.
  if (player.engine.waiting === 'advance') await player.step();
  player.engine.stop();
  player.output.length = 0;
}

async function check(path) {
  const planPath = path.replace(/\.yarn$/, '.testplan');
  if (!existsSync(planPath)) {
    const refusal = await engineFor(path).then(
      () => assert.fail('It loaded.'),
      (error) => error,
    );
    const { line, column, message } = refusal.diagnostics.find(({ severity }) => severity === 'error');
    assert.match(message, reasons[basename(path, '.yarn')] ?? /./);
    assert.ok(line >= 1 && column >= 1);
    return `refused at ${line}:${column}`;
  }
  const plan = readFileSync(planPath, 'utf8').replace(/^\uFEFF/, '');
  for (const resaves of [false, true]) {
    const player = new Player(path, resaves);
    await player.open();
    for (const run of plan.split(/^---\s*$/m)) await playRun(player, run);
    player.engine.dispose();
  }
  return 'also with a save and restore after every step';
}

export const yarnPlans = { folder: 'yarn-conformance', files: /\.yarn$/, check };
export const yarnFailures = { folder: 'yarn-conformance/ParseFailures', files: /\.yarn$/, check };
