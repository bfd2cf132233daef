import { Graph, layout } from '@dagrejs/dagre';
import type { XYPosition } from '@xyflow/react';

export const boxSize = { width: 160, height: 62 };

/** Places boxes from the top down, as their script reads. For each box, `next` has the places of those it leads to. */
export function arrange(next: number[][]): XYPosition[] {
  const graph = new Graph().setGraph({ nodesep: 16, ranksep: 36, ranker: 'tight-tree' });
  next.forEach((_, at) => void graph.setNode(`${at}`, { ...boxSize }));
  // Links back are left out, so that the order on the page holds.
  next.forEach((targets, at) => {
    for (const to of targets) if (to > at) graph.setEdge(`${at}`, `${to}`, {});
  });
  layout(graph, { disableOptimalOrderHeuristic: true });
  return next.map((_, at) => {
    const { x, y } = graph.node(`${at}`);
    return { x: x - boxSize.width / 2, y: y - boxSize.height / 2 };
  });
}
