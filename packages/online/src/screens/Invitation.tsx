import { TetrisButton } from '@minofall/react';
import { type ReactNode, useState } from 'react';
import { useProps } from '../context';
import { defaultRoomLink } from '../model/room-link';
import { useOnlineLabels } from '../wording';
import { TextField } from './fields';

/** A room's code, and the way to its link. */
export function Invitation({ code }: { readonly code: string }): ReactNode {
  const labels = useOnlineLabels();
  const { roomLink } = useProps();
  const [copy, setCopy] = useState<{ readonly link: string; readonly isDone: boolean }>();

  async function copyLink(): Promise<void> {
    const link = roomLink
      ? new URL(roomLink(code), location.href).href
      : defaultRoomLink(location.href, code);
    try {
      await navigator.clipboard.writeText(link);
      setCopy({ link, isDone: true });
    } catch {
      // A page without HTTPS has no clipboard, so the player copies the link from a field.
      setCopy({ link, isDone: false });
    }
  }

  return (
    <>
      <div className="minofall-invitation">
        <div>
          <div className="minofall-label">{labels.code}</div>
          <b className="minofall-code" dir="ltr" translate="no">
            {code}
          </b>
        </div>
        <TetrisButton aria-live="polite" onClick={copyLink}>
          {copy?.isDone ? labels.linkCopied : labels.copyLink}
        </TetrisButton>
      </div>
      {copy && !copy.isDone && (
        <TextField
          label={labels.link}
          readOnly
          autoFocus
          value={copy.link}
          onFocus={({ target }) => target.select()}
        />
      )}
    </>
  );
}
