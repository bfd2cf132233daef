import { BaseEdge, type EdgeProps, type Node } from '@xyflow/react';
import { useMemo } from 'react';
import { rectOf } from './board.js';
import { cardWidth, columnGap, rowGap } from './layout.js';
import { useWatch } from './store.js';

type Point = [number, number];

const cornerRadius = 12;
const laneGap = 5;

function roundedPath(points: Point[]): string {
  const towards = ([x, y]: Point, [toX, toY]: Point) => {
    const share = Math.min(0.5, cornerRadius / (Math.hypot(toX - x, toY - y) || 1));
    return `${x + (toX - x) * share} ${y + (toY - y) * share}`;
  };
  return points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before || !after) return `${before ? 'L' : 'M'}${point.join(' ')}`;
      return `L${towards(point, before)}Q${point.join(' ')} ${towards(point, after)}`;
    })
    .join('');
}

function curve([x, y]: Point, [toX, toY]: Point): string {
  const middle = (x + toX) / 2;
  return `C${middle} ${y} ${middle} ${toY} ${toX} ${toY}`;
}

/** The height nearest to the wanted one at which a level line from `left` to `right` meets no card. */
function clearHeight(nodes: Node[], left: number, right: number, wanted: number): number {
  const inTheWay = nodes.filter(({ position: { x } }) => x < right && x + cardWidth > left).map(rectOf);
  const clearance = rowGap / 3;
  let [top, bottom] = [-Infinity, -Infinity];
  for (const { y, height } of inTheWay.sort((a, b) => a.y - b.y)) {
    if (y - clearance > bottom) {
      if (y - clearance > wanted) break;
      top = y - clearance;
    }
    bottom = Math.max(bottom, y + height + clearance);
  }
  if (wanted >= bottom) return wanted;
  return wanted - top < bottom - wanted ? top : bottom;
}

function route(nodes: Node[], source: Point, target: Point, lane: number): string {
  const [[sourceX, sourceY], [targetX, targetY]] = [source, target];
  if (targetX <= sourceX) {
    const [right, left] = [sourceX + 12 + lane * laneGap, targetX - 22];
    const y = clearHeight(nodes, targetX, sourceX, (sourceY + targetY) / 2);
    return roundedPath([source, [right, sourceY], [right, y], [left, y], [left, targetY], target]);
  }
  const start = `M${sourceX} ${sourceY}`;
  if (targetX - sourceX < cardWidth + columnGap) return start + curve(source, target);
  const [left, right] = [sourceX + columnGap - 2 * laneGap, targetX - columnGap];
  const y = clearHeight(nodes, left, right, sourceY);
  return `${start}${curve(source, [left, y])}H${right}${curve([right, y], target)}`;
}

/** A link that is long or runs backwards goes between the cards, where a curve would hide behind them. */
export function Link({ sourceX, sourceY, targetX, targetY, markerEnd, data }: EdgeProps) {
  const nodes = useWatch(({ board }) => board.nodes);
  const lane = Number(data?.lane);
  const path = useMemo(
    () => route(nodes, [sourceX, sourceY], [targetX, targetY], lane),
    [nodes, sourceX, sourceY, targetX, targetY, lane],
  );
  return <BaseEdge className={targetX <= sourceX ? 'back' : undefined} {...{ path, markerEnd }} interactionWidth={0} />;
}
