import type { XYPosition } from '@xyflow/react';
import type { Edit, Path } from 'palaver/tools';
import { createContext } from 'react';
import type { SpeechPaneProps } from '../contracts.js';
import { type Exit, exitsOf, targetsOf } from './cards.js';
import { useProvided } from './context.js';

import { newGroup, type SpeechStore } from './store.js';
import { TypeAhead } from './type-ahead.js';
import { type Spot, View } from './view.js';

export type References = Awaited<ReturnType<SpeechPaneProps['document']['references']>>;

/** What a command must ask the writer before it goes on. */
export type Question = { ask: 'link'; exit: Exit } | { ask: 'delete'; ids: string[]; links: References };

export interface Host extends Pick<SpeechPaneProps, 'onPlay' | 'onGoTo' | 'survey'> {
  ask(question: Question): void;
}

/** Everything that the writer can do to a conversation, whether by key, button or drag. */
export class Commands {
  readonly view: View;
  #typeAhead = new TypeAhead();

  constructor(
    readonly store: SpeechStore,
    readonly conversation: string,
    public host: Host,
  ) {
    this.view = new View(store.board);
  }

  /** A command sees all that was typed before it, and nothing typed after it is lost. */
  run(command: () => unknown): void {
    void this.#typeAhead.during(async () => {
      if (this.store.isBehind) await this.store.refresh();
      await command();
    });
  }

  #partAt({ element, response }: Spot) {
    const card = this.store.cards.get(element);
    return card?.responses.find(({ id }) => id === response) ?? card;
  }

  #pathOf(id: string): Path {
    return this.store.cards.get(id)?.element.path ?? [...(this.store.graph?.path ?? []), 'elements', id];
  }

  #place(id: string, { x, y }: XYPosition): Edit {
    return { do: 'set', path: [...this.#pathOf(id), 'position'], value: [Math.round(x), Math.round(y)] };
  }

  async addElement(from?: Exit, at?: XYPosition): Promise<void> {
    const group = newGroup();
    this.store.board.spawn = at ?? this.view.middle();
    const add: Edit = { do: 'addElement', conversation: this.conversation, from: from?.path };
    const [element] = (await this.store.send([add], group))?.keys ?? [];
    if (element === undefined) return;
    await this.store.edit(at ? [this.#place(element, at)] : [], group);
    await this.view.focus({ element, inLine: true });
  }

  async addMember(group: string): Promise<void> {
    const [element] =
      (await this.store.edit([{ do: 'addMember', conversation: this.conversation, group }]))?.keys ?? [];
    if (element !== undefined) await this.view.focus({ element, inLine: true });
  }

  async addResponse(element: string, withFollowup: boolean): Promise<void> {
    const { conversation } = this;
    const edit: Edit = { do: 'addResponse', conversation, element: this.#pathOf(element), withFollowup };
    const [response] = (await this.store.edit([edit]))?.keys ?? [];
    if (response !== undefined) await this.view.focus({ element, response });
  }

  /** Goes to what is said next, and makes it if there is nothing. */
  async goOn(spot: Spot): Promise<void> {
    const part = this.#partAt(spot);
    if (!part) return;
    const [first] = 'responses' in part ? part.responses : [];
    if (first) return this.view.focus({ element: spot.element, response: first.id });
    const exit = [part.followup, ...part.others].find(({ to, note }) => to !== null || note?.type === 'far');
    return exit ? this.follow(exit, true) : this.addElement(part.followup);
  }

  async follow({ to, note }: Exit, inLine = false): Promise<void> {
    if (to !== null) return this.view.focus({ element: to, inLine });
    if (note?.type === 'far') this.goTo(note.conversation, note.element);
  }

  goTo(conversation: string, element: string | null): void {
    const file = this.host.survey.conversations.find(({ key }) => key === conversation)?.file;
    if (file) this.host.onGoTo({ file, conversation, element: element ?? undefined });
  }

  exit(element: string, id: string | null | undefined): Exit | undefined {
    const card = this.store.cards.get(element);
    return card && exitsOf(card).find((exit) => exit.id === id);
  }

  askLink(from: Spot, exit = this.#partAt(from)?.followup): void {
    if (exit) this.host.ask({ ask: 'link', exit });
  }

  async link(exit: Exit, to: string | null): Promise<void> {
    if (to === exit.to && to !== null) return;
    const at = { conversation: this.conversation, path: exit.path };
    await this.store.edit([to === null ? { do: 'unlink', ...at } : { do: 'link', to, ...at }]);
  }

  async unlink(spot: Spot): Promise<void> {
    const part = this.#partAt(spot);
    if (part) await this.link(part.followup, null);
  }

  async moveResponse(spot: Spot, later: boolean): Promise<void> {
    const part = this.#partAt(spot);
    if (!part || !('path' in part)) return;
    await this.store.edit([{ do: 'move', path: part.path, later }]);
    await this.view.focus(spot);
  }

  async removeResponse({ element, response }: Spot): Promise<void> {
    const card = this.store.cards.get(element);
    const index = card?.responses.findIndex(({ id }) => id === response) ?? -1;
    const part = card?.responses[index];
    if (!card || !part) return;
    await this.store.edit([{ do: 'removeResponse', conversation: this.conversation, path: part.path }]);
    await this.view.focus({ element, response: card.responses[index - 1]?.id, inLine: true });
  }

  async askRemove(ids = this.store.board.selection): Promise<void> {
    if (ids.length === 0) return;
    const links = await this.store.document.references(this.conversation, ids);
    const elements = ids.flatMap((id) => this.store.cards.get(id)?.element ?? []);
    const matters = elements.some(({ isStart, isBlank }) => isStart || (links.length > 0 && !isBlank));
    if (matters) this.host.ask({ ask: 'delete', ids, links });
    else await this.remove(ids);
  }

  async remove(ids: string[]): Promise<void> {
    const source = [...this.store.cards].find(
      ([id, card]) => !ids.includes(id) && targetsOf(card).some((target) => ids.includes(target)),
    );
    await this.store.edit([{ do: 'removeElements', conversation: this.conversation, ids }]);
    if (source) await this.view.focus({ element: source[0] });
    else this.view.canvas?.focus();
  }

  copy(): Promise<string> {
    return this.store.document.copy(this.conversation, this.store.board.selection);
  }

  async paste(copied: string): Promise<void> {
    const { board } = this.store;
    const { x, y } = board.rect(board.selection[0] ?? '') ?? this.view.middle();
    board.spawn = { x, y };
    const keys = (await this.store.edit([{ do: 'paste', conversation: this.conversation, copied }]))?.keys ?? [];
    if (keys[0] !== undefined) await this.view.focus({ element: keys[0] }, keys);
  }

  async duplicate(): Promise<void> {
    if (this.store.board.selection.length > 0) await this.paste(await this.copy());
  }

  async keepPositions(moved: { id: string; position: XYPosition }[]): Promise<void> {
    await this.store.edit(moved.map(({ id, position }) => this.#place(id, position)));
  }

  async tidy(): Promise<void> {
    await this.store.edit([{ do: 'tidy', conversation: this.conversation }]);
    this.store.board.forget();
    this.store.board.show(this.store.cards);
    await new Promise(requestAnimationFrame);
    await this.view.open(this.store.board.selection[0] ?? this.store.graph?.start ?? null);
  }

  async setStart(id: string): Promise<void> {
    await this.store.edit([{ do: 'set', path: [...(this.store.graph?.path ?? []), 'start'], value: id }]);
  }

  async retrace(direction: 'undo' | 'redo'): Promise<void> {
    await this.store.document[direction]();
    await this.store.refresh();
    await new Promise(requestAnimationFrame);
    // What had the focus may be gone.
    if (document.activeElement === document.body)
      await this.view.focus({ element: this.store.board.selection[0] ?? '' });
  }

  play(element = this.store.board.selection[0]): void {
    this.host.onPlay({ conversation: this.conversation, element });
  }
}

export const CommandsContext = createContext<Commands | null>(null);

export const useCommands = (): Commands => useProvided(CommandsContext);
