import { wrap } from 'comlink';
import type { Finding, Playtest, Report } from 'palaver/tools';
import { describeThrown } from '../../engine/errors.js';
import { undecidedAsFindings } from '../../tools/text.js';
import type { Problem } from '../contracts.js';
import type { Checker } from './checker-worker.js';
import type { Folder } from './folder.js';
import type { OpenFiles } from './open-files.js';
import type { Diagnosis } from './types.js';

/** Enough for most stories. One that needs more gets the full budget in a thread that an edit can stop. */
const firstMoves = 1_000_000;
const mostListed = 300;

const isError = ({ severity }: Finding): boolean => severity === 'error';
const identity = ({ file, line, column, code }: Finding): string => `${file}:${line}:${column}:${code}`;

const startWorker = (): Worker => new Worker(new URL('checker-worker.js', import.meta.url), { type: 'module' });

/** Runs the checker's worker whenever the writer pauses. */
export class Checks {
  readonly #checker = wrap<Checker>(startWorker());
  #longCheck: Worker | undefined;
  #unreachable: Playtest['unreachable'] = [];
  readonly #open: OpenFiles;
  readonly #folder: Folder | null;
  #sent = new Map<string, string>();
  #mappedFile = '';
  #surveyed = '';
  /** They stay listed until the next playtest is over, so that the list does not blink. */
  #fromPlaytest: Problem[] = [];
  #revision = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running = Promise.resolve();

  constructor(open: OpenFiles, folder: Folder | null) {
    this.#open = open;
    this.#folder = folder;
  }

  map(file: string): void {
    this.#mappedFile = file;
    this.#after(0);
  }

  schedule(): void {
    const size = this.#open.sorted.reduce((sum, { text }) => sum + text.length, 0);
    this.#after(Math.min(200 + size / 10_000, 1000));
  }

  #after(delay: number): void {
    const revision = ++this.#revision;
    this.#longCheck?.terminate();
    const { warnings } = this.#open;
    const run = async () => {
      try {
        await this.#run(() => revision !== this.#revision);
        warnings.delete('checker');
      } catch (thrown) {
        warnings.set('checker', `The story could not be checked: ${describeThrown(thrown)}`);
      }
      this.#open.list();
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#running = this.#running.then(run);
    }, delay);
  }

  async #run(isStale: () => boolean): Promise<void> {
    if (isStale()) return;
    const texts = new Map(this.#open.sorted.map(({ name, text }) => [name, text]));
    await this.#checker.take([...texts].map(([name, text]) => [name, this.#sent.get(name) === text ? null : text]));
    this.#sent = texts;
    const survey = await this.#checker.survey(this.#mappedFile);
    const surveyed = JSON.stringify(survey);
    if (surveyed !== this.#surveyed) this.#open.tell({ survey });
    this.#surveyed = surveyed;
    if (texts.size === 0) return this.#tell([], [], null);

    const quick = await this.#checker.check(0);
    const missing = await this.#missing(quick);
    const certain = [...quick.findings, ...missing];
    const listed = await this.#locate(certain);
    if (isStale()) return;
    const earlier = quick.loaded ? this.#fromPlaytest.filter(({ file }) => texts.has(file)) : [];
    this.#tell([...certain, ...earlier], [...listed, ...earlier], quick.loaded ? 'running' : null);
    if (!quick.loaded) return;

    const show = async ({ findings: found, playtest }: Report, isLast: boolean) => {
      const findings = [...found, ...missing, ...(isLast ? undecidedAsFindings(playtest) : [])];
      const problems = await this.#locate(findings);
      if (isStale()) return;
      const known = new Set(certain.map(identity));
      this.#fromPlaytest = problems.filter((problem) => !known.has(identity(problem)));
      this.#unreachable = playtest?.unreachable ?? [];
      this.#tell(findings, problems, isLast ? playtest : 'running');
    };
    const first = await this.#checker.check(firstMoves);
    const isDecided = !first.playtest || first.playtest.coverage === 'complete';
    await show(first, isDecided);
    if (isDecided || isStale()) return;

    // Nothing waits for this, since a thread that is stopped never answers.
    const worker = startWorker();
    const checker = wrap<Checker>(worker);
    this.#longCheck = worker;
    void checker.take([...texts]);
    void checker
      .check()
      .catch(() => first)
      .then((report) => show(report, true))
      .finally(() => worker.terminate());
  }

  async #missing({ files }: Report): Promise<Finding[]> {
    // The keeper says so if the folder is out of reach.
    return this.#folder && files.length > 0 ? this.#folder.missing(files).catch(() => []) : [];
  }

  #locate(findings: Finding[]): Promise<Problem[]> {
    const errorsFirst = [...findings.filter(isError), ...findings.filter((finding) => !isError(finding))];
    return this.#checker.locate(errorsFirst.slice(0, mostListed));
  }

  #tell(findings: Finding[], problems: Problem[], playtest: Diagnosis['playtest']): void {
    const errors = findings.filter(isError).length;
    this.#open.tell({
      diagnosis: { problems, errors, warnings: findings.length - errors, playtest, unreachable: this.#unreachable },
    });
  }
}
