import '@xyflow/react/dist/base.css';
import {
  Background,
  Controls,
  type Edge,
  Handle,
  MarkerType,
  type Node,
  type NodeProps,
  Position,
  ReactFlow,
  type ReactFlowInstance,
} from '@xyflow/react';
import { Play } from 'lucide-react';
import type { MapBox } from 'palaver/tools';
import { memo, useEffect, useMemo, useRef, useState } from 'react';
import { arrange, boxSize as size } from './arrange.js';

interface MapProps {
  map: MapBox[];
  /** Places in the map. */
  current: number;
  lit: number;
  onPick(index: number): void;
  onPlay(index: number): void;
}

type BoxNode = Node<
  { box: MapBox; index: number; isCurrent: boolean; isLit: boolean } & Pick<MapProps, 'onPick' | 'onPlay'>
>;

/** Laying out takes more than linear time, so a long file is drawn a stretch at a time, with a margin on each side. */
const stretch = { boxes: 40, margin: 15 };

function Box({ data: { box, index, isCurrent, isLit, onPick, onPlay } }: NodeProps<BoxNode>) {
  const title = box.element ? box.speaker : box.conversation;
  const text = box.text.slice(0, 120) || (box.element ? 'A choice' : '');
  // The caret picks the box, so the map is two stops for Tab however large it is.
  const tabIndex = isCurrent ? 0 : -1;
  return (
    <div className="map-box" data-response={box.isResponse} data-playing={isLit}>
      <Handle type="target" position={Position.Top} isConnectable={false} />
      <button
        type="button"
        className="map-source"
        aria-current={isCurrent}
        tabIndex={tabIndex}
        onClick={() => onPick(index)}
      >
        {title && <b>{title}</b>} <span dir="auto">{text}</span>
      </button>
      <button
        type="button"
        className="map-play"
        title="Play from here"
        aria-label={`Play from line ${box.line}`}
        tabIndex={tabIndex}
        onClick={() => onPlay(index)}
      >
        <Play size={11} fill="currentColor" />
      </button>
      <Handle type="source" position={Position.Bottom} isConnectable={false} />
      <Handle type="target" id="side" position={Position.Left} isConnectable={false} />
      <Handle type="source" id="side" position={Position.Left} isConnectable={false} />
    </div>
  );
}

const nodeTypes = { box: Box };
const markerEnd = { type: MarkerType.ArrowClosed, color: 'var(--text-muted)' };

function edgeBetween(from: number, to: number): Edge {
  const look =
    to > from ? {} : { type: 'smoothstep', className: 'map-back', sourceHandle: 'side', targetHandle: 'side' };
  return { id: `${from}-${to}`, source: `${from}`, target: `${to}`, markerEnd, ...look };
}

/** Where all of a question's responses lead, a link from the question itself would only run behind them. */
function linksOf({ next }: MapBox, map: MapBox[]): number[] {
  const responses = next.flatMap((to) => (map[to]?.isResponse ? map[to] : []));
  if (responses.length === 0) return next;
  return next.filter((to) => map[to]?.isResponse || !responses.every((response) => response.next.includes(to)));
}

export const ScriptMap = memo(function ScriptMap({ map, current, lit, onPick, onPlay }: MapProps) {
  const [flow, setFlow] = useState<ReactFlowInstance<BoxNode> | null>(null);
  const frame = useRef<HTMLElement>(null);
  // Whichever moved last, the caret or the play, is kept in sight.
  const [followed, setFollowed] = useState(current);
  useEffect(() => setFollowed(current), [current]);
  useEffect(() => void (lit >= 0 && setFollowed(lit)), [lit]);

  const isWhole = map.length <= stretch.boxes + 2 * stretch.margin;
  const start = isWhole ? 0 : Math.floor(Math.min(followed, map.length - 1) / stretch.boxes) * stretch.boxes;
  const first = Math.max(0, start - stretch.margin);
  const end = isWhole ? map.length : Math.min(map.length, start + stretch.boxes + stretch.margin);
  // As text, so that rewording a line lays nothing out again.
  const shape = JSON.stringify(
    map.slice(first, end).map((box) => linksOf(box, map).filter((to) => to >= first && to < end)),
  );
  const { places, edges } = useMemo(() => {
    const next: number[][] = JSON.parse(shape);
    const places = arrange(next.map((targets) => targets.map((to) => to - first)));
    const edges = next.flatMap((targets, at) => targets.map((to) => edgeBetween(first + at, to)));
    return { places, edges };
  }, [shape, first]);

  const nodes = map.slice(first, end).map((box, at): BoxNode => {
    const index = first + at;
    const data = { box, index, isCurrent: index === current, isLit: index === lit, onPick, onPlay };
    return {
      id: `${index}`,
      type: 'box',
      position: places[at] ?? { x: 0, y: 0 },
      ...size,
      measured: size,
      data,
    };
  });

  const { x, y } = places[followed - first] ?? {};
  useEffect(() => {
    if (!flow || x === undefined || y === undefined) return;
    const duration = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 180;
    const zoom = flow.getZoom();
    const height = (frame.current?.clientHeight ?? 0) / zoom;
    // The first box stays at the top, with no void above it.
    const middle = Math.max(y + Math.min(2 * size.height, height / 4), (height - size.height) / 2);
    flow.setCenter(x + size.width / 2, middle, { zoom, duration, interpolate: 'linear' });
  }, [flow, x, y]);

  return (
    <section className="script-map" aria-label="Map" ref={frame}>
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={nodeTypes}
        onInit={setFlow}
        defaultViewport={{ x: 0, y: 0, zoom: 0.9 }}
        minZoom={0.2}
        nodesDraggable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        deleteKeyCode={null}
        panActivationKeyCode={null}
        panOnScroll
      >
        <Background gap={20} />
        <Controls showInteractive={false} />
      </ReactFlow>
      {!isWhole && (
        <p className="map-stretch">
          {first + 1}–{end} of {map.length.toLocaleString('en')}, around the caret
        </p>
      )}
    </section>
  );
});
