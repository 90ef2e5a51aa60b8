import { useSyncExternalStore } from 'react';

function onResize(listener: () => void): () => void {
  const resized = () => {
    listener();
    // Safari has scrolled the page to show the field above its keyboard, which the new height makes needless.
    if (visualViewport?.scale === 1) scrollTo(0, 0);
  };
  visualViewport?.addEventListener('resize', resized);
  return () => visualViewport?.removeEventListener('resize', resized);
}

const read = () => (visualViewport ? Math.round(visualViewport.height * visualViewport.scale) : innerHeight);

/** The height that the on-screen keyboard leaves, which no CSS unit gives. Zooming does not change it. */
export const useVisibleHeight = () => useSyncExternalStore(onResize, read);
