import { useFrame, useStore } from '@react-three/fiber';
import type { RenderCallback } from '@react-three/fiber';
import { useLayoutEffect } from 'react';

/** Calls back after all that moves things in `useFrame`, wherever it is in the tree, and before anything draws. */
export function useLateFrame(callback: RenderCallback): void {
  useFrame(callback, Number.MIN_VALUE);
  // Fiber counts each priority above 0 as a promise to draw the scene. This one draws nothing, so it leaves the count.
  const store = useStore();
  useLayoutEffect(() => {
    store.getState().internal.priority--;
    return () => void store.getState().internal.priority++;
  }, [store]);
}
