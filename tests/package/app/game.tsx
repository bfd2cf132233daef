import 'palaver/react';
import type { PalaverBox } from 'palaver/element';
import { useRef, useState } from 'react';

export function Game({ story }: { story: string }) {
  const box = useRef<PalaverBox>(null);
  const [heard, setHeard] = useState('');
  return (
    <>
      <palaver-box
        ref={box}
        src={story}
        theme="novel"
        text-speed="instant"
        onpalaver-line={({ detail }) => setHeard(detail.text)}
      />
      <button type="button" data-palaver-talk="ferryman">
        Ferryman
      </button>
      <output>{heard}</output>
    </>
  );
}
