import 'palaver/element';
import 'palaver/react';
import 'palaver/tools';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';

console.log(renderToString(createElement('palaver-box', { src: 'story.json' })));
