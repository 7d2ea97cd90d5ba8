import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { library } from '../platform/library.ts';
import { IconButton } from '../ui/icons.tsx';

/** What the storage has to say, until it is dismissed. */
export function Notices(): JSX.Element {
  const [notices, setNotices] = useState<readonly string[]>([]);
  useLayoutEffect(() => {
    const collect = (): void => {
      const fresh = library.shelf.takeNotices();
      setNotices((shown) => [...shown, ...fresh]);
    };
    collect();
    return library.shelf.subscribe(collect);
  }, []);
  return (
    <div class="notices" role="alert">
      {notices.map((text) => (
        <p key={text} class="banner warning">
          {text}
          <IconButton icon="close" label="Dismiss" onPress={() => setNotices(notices.filter((one) => one !== text))} />
        </p>
      ))}
    </div>
  );
}
