import type { ToolSession } from 'palaver-glue';
import { expectText } from '../engine/arguments.js';
import type { Channel } from '../engine/channel.js';
import type { Move, Route, RouteWalk } from './types.js';

/** A larger number would wrap round to a small one on its way into the core. */
const capped = (number: number): number => Math.min(number, 2 ** 32 - 1);

export function beginWalk(channel: Channel<ToolSession>, { starts, choices, leaves }: Route): RouteWalk {
  const keys = starts.map((key) => expectText("The conversation's key", key));
  channel.session.beginWalk(keys, choices.map(capped), leaves.map(capped));
  return {
    get next() {
      return channel.session.nextMove();
    },
    get played() {
      return channel.session.playedRoute();
    },
    get remaining() {
      return channel.session.remainingRoute();
    },
    make(move: Move) {
      const key = move.kind === 'start' ? expectText("The conversation's key", move.key) : '';
      channel.run((session) => session.makeMove(move.kind, key, move.kind === 'choose' ? capped(move.choice) : 0));
    },
  };
}
