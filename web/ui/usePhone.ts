import { useSyncExternalStore } from 'react';

const QUERY = '(max-width: 759px)';

function subscribe(onChange: () => void): () => void {
  const media = matchMedia(QUERY);
  media.addEventListener('change', onChange);
  return () => media.removeEventListener('change', onChange);
}

export const usePhone = (): boolean =>
  useSyncExternalStore(subscribe, () => matchMedia(QUERY).matches);
