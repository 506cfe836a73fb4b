import { type ReactElement, useEffect, useState } from 'react';
import { formatNumber } from '#core/rules/format.ts';
import { CopyButton } from '#ui/copy-button.tsx';
import { Notice } from '#ui/notice.tsx';
import { TextField } from '#ui/text-field.tsx';

/** Links lead to the public copy of the app if the build names one, and otherwise to this one. */
const ADDRESS = new URL(
  (import.meta.env.VITE_PUBLIC_ADDRESS as string | undefined) || location.pathname,
  location.href,
);
const IS_LOOPBACK = /^(127\.|\[::1\]$|(.*\.)?localhost$)/.test(ADDRESS.hostname);
/** What Discord allows in one message. */
const CHAT_LIMIT = 2000;

/** `make` must keep its identity for as long as the link is the same. */
export function LinkBox({ make }: { make: (address: string) => Promise<string> }): ReactElement {
  const [link, setLink] = useState('');
  useEffect(() => {
    let wanted = true;
    void make(ADDRESS.href).then((made) => wanted && setLink(made));
    return () => void (wanted = false);
  }, [make]);
  return (
    <div className="space-y-2">
      <div className="flex gap-2">
        <TextField
          label="Link"
          hideLabel
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
          className="flex-1"
        />
        <CopyButton variant="primary" text={link} disabled={!link}>
          Copy link
        </CopyButton>
      </div>
      {IS_LOOPBACK && (
        <Notice tone="todo" compact>
          This app runs on your own computer, so others will need to use Paste on the first screen of their own copy.
        </Notice>
      )}
      {link.length > CHAT_LIMIT && (
        <Notice tone="hint" compact>
          It is {formatNumber(link.length)} characters long, and some chat apps stop at {formatNumber(CHAT_LIMIT)}. Send
          the file there.
        </Notice>
      )}
    </div>
  );
}
