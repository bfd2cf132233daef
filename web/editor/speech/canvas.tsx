import { Background, MiniMap, type OnConnectEnd, ReactFlow, type ReactFlowProps, SelectionMode } from '@xyflow/react';
import { type ClipboardEvent, memo, useMemo } from 'react';
import { CardNode } from './card.js';
import { type Commands, useCommands } from './commands.js';
import { Link } from './link.js';
import { useWatch } from './store.js';
import { spotOf } from './view.js';

const settings: ReactFlowProps = {
  nodeTypes: { card: CardNode },
  edgeTypes: { link: Link },
  onlyRenderVisibleElements: true,
  zIndexMode: 'manual',
  minZoom: 0.1,
  maxZoom: 1.75,
  panOnScroll: true,
  zoomOnDoubleClick: false,
  selectionMode: SelectionMode.Partial,
  multiSelectionKeyCode: ['Shift', 'Control', 'Meta'],
  connectOnClick: false,
  connectionDragThreshold: 4,
  attributionPosition: 'bottom-right',
  // The keys are those of keys.ts.
  deleteKeyCode: null,
  panActivationKeyCode: null,
  disableKeyboardA11y: true,
  nodesFocusable: false,
  edgesFocusable: false,
};

const mostCardsWithoutMap = 12;

function handlersFor(commands: Commands, onReady: () => void): ReactFlowProps {
  const { view, store } = commands;
  const cornerAt = ({ clientX, clientY }: { clientX: number; clientY: number }) =>
    view.flow?.screenToFlowPosition({ x: clientX, y: clientY - 16 });
  // A link may be dropped anywhere on a card, not only on its handle.
  const onConnectEnd: OnConnectEnd = (event, { fromNode, fromHandle }) => {
    const exit = fromNode && commands.exit(fromNode.id, fromHandle?.id);
    const point = 'changedTouches' in event ? event.changedTouches[0] : event;
    if (!exit || !point) return;
    const under = document.elementFromPoint(point.clientX, point.clientY);
    if (under?.matches('.source')) return;
    const target = spotOf(under)?.element;
    if (target !== undefined) commands.run(() => commands.link(exit, target));
    else if (under?.closest('.react-flow__renderer')) commands.run(() => commands.addElement(exit, cornerAt(point)));
  };
  return {
    onConnectEnd,
    onInit: (flow) => {
      view.flow = flow;
      void view.open(store.graph?.start ?? null).then(onReady);
    },
    onNodesChange: (changes) => store.board.update(changes.applyTo(store.board.nodes)),
    onNodeDragStop: (_event, _node, nodes) => void commands.keepPositions(nodes),
    onPaneClick: (event) => {
      view.canvas?.focus();
      if (event.detail === 2) commands.run(() => commands.addElement(undefined, cornerAt(event)));
    },
    onSelectionEnd: () => view.canvas?.focus(),
  };
}

export const Canvas = memo(function Canvas({ onReady }: { onReady(): void }) {
  const commands = useCommands();
  const nodes = useWatch(({ board }) => board.nodes);
  const edges = useWatch(({ board }) => board.edges);
  const handlers = useMemo(() => handlersFor(commands, onReady), [commands, onReady]);
  const isInField = (event: ClipboardEvent) => event.target instanceof HTMLTextAreaElement;

  function copy(event: ClipboardEvent) {
    const ids = commands.store.board.selection;
    if (isInField(event) || ids.length === 0) return;
    event.preventDefault();
    commands.run(async () => {
      await navigator.clipboard.writeText(await commands.copy());
      if (event.type === 'cut') await commands.askRemove(ids);
    });
  }

  function paste(event: ClipboardEvent) {
    if (isInField(event)) return;
    const text = event.clipboardData.getData('text/plain');
    commands.run(() => commands.paste(text));
  }

  return (
    <section
      className="speech-canvas"
      aria-label="Graph"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: It takes the keys while no card does.
      tabIndex={0}
      ref={commands.view.attach}
      onCopy={copy}
      onCut={copy}
      onPaste={paste}
    >
      <ReactFlow {...settings} {...handlers} {...{ nodes, edges }}>
        <Background gap={24} size={1.5} />
        {nodes.length > mostCardsWithoutMap && (
          <MiniMap pannable zoomable ariaLabel="Overview" width={168} height={96} nodeBorderRadius={24} />
        )}
      </ReactFlow>
    </section>
  );
});
