// `palaver/react`: the element, with its types for React 19's JSX. At run time this entry is `palaver/element`.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { PalaverBox, PalaverBoxEventMap, Settings, Words } from './index.js';

export * from './index.js';

/** React listens for the event whose name follows `on`, as it is spelt. */
type Listeners = { [Name in keyof PalaverBoxEventMap as `on${Name}`]?: (event: PalaverBoxEventMap[Name]) => void };

export interface PalaverBoxProps extends DetailedHTMLProps<HTMLAttributes<PalaverBox>, PalaverBox>, Listeners {
  src?: string;
  seed?: number | string;
  theme?: string;
  language?: string;
  toolbar?: string;
  embedded?: boolean;
  'text-speed'?: number | string;
  settings?: Partial<Settings>;
  words?: Partial<Words>;
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'palaver-box': PalaverBoxProps;
    }
  }
}
