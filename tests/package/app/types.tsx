// Each expected error shows that a type has arrived, and is not `any`.
import 'palaver/react';
import { createEngine } from 'palaver';
import * as plugin from 'palaver/phaser';
import * as tools from 'palaver/tools';

// @ts-expect-error
(await createEngine()).start(1);
// @ts-expect-error
document.querySelector('palaver-box')?.engine?.choose('first');
// @ts-expect-error
plugin.missing;
// @ts-expect-error
tools.missing;
// @ts-expect-error
<palaver-box src={1} />;
// @ts-expect-error
<palaver-box onpalaver-line={({ detail }) => detail.missing} />;
