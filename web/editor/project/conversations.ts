import type { Edit, Graph, Outcome, SpeechDocument } from 'palaver/tools';

/** The keys of a conversation that is the whole file. The others there are the file's settings. */
const ownKeys = ['key', 'name', 'start', 'elements'];

function graphOf(document: SpeechDocument, conversation: string): Graph {
  const graph = document.graph(conversation);
  if (!graph) throw new Error(`This file has no conversation "${conversation}".`);
  return graph;
}

export function removeConversation(document: SpeechDocument, conversation: string): Outcome {
  const { path } = graphOf(document, conversation);
  const paths = path.length > 0 ? [path] : ownKeys.map((key) => [key]);
  return document.edit(paths.map((path) => ({ do: 'remove', path })));
}

/** The copy's elements and responses get keys of their own. It is one step to undo. */
export function duplicateConversation(document: SpeechDocument, original: string, conversation: string): Outcome {
  const { path, start, fields, elements } = graphOf(document, original);
  const ids = elements.map(({ id }) => id);
  const group = `duplicate ${Date.now()}`;
  const set = (key: string, value: Graph['fields'][string]): Edit => ({
    do: 'set',
    path: ['conversations', conversation, key],
    value,
  });
  const kept = Object.entries(fields).filter(([key]) => key !== 'key' && (path.length > 0 || ownKeys.includes(key)));
  const copied = document.copy(original, ids);
  const paste: Edit[] = ids.length > 0 ? [{ do: 'paste', conversation, copied }] : [];
  const made = document.edit(
    [
      { do: 'addConversation', conversation, name: '' },
      ...(kept.some(([key]) => key === 'name')
        ? []
        : [{ do: 'remove', path: ['conversations', conversation, 'name'] } as Edit]),
      set('elements', {}),
      ...kept.map(([key, value]) => set(key, value)),
      ...paste,
    ],
    group,
  );
  const [, ...keys] = made.keys;
  const newStart = keys[Math.max(0, ids.indexOf(start ?? ''))];
  return newStart ? document.edit([set('start', newStart)], group) : made;
}
