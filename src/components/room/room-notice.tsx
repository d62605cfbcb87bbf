import type { RoomStoreState } from '../../stores/room/types';
import { roomWords } from '../i18n/english/room';
import { useDisplay } from '../i18n/use-display';
import { useWords } from '../i18n/use-words';
import { Button } from '../ui/button';

/** Says that another tab has the room. */
export function LockedNotice({ room }: { room: RoomStoreState }) {
  const { strings } = useDisplay();
  const words = useWords('room', roomWords);
  return (
    <div className="fk-panel">
      <div className="fk-bar">
        <strong role="status">{words.locked}</strong>
        <Button primary onClick={room.takeOver}>
          {strings.takeOver}
        </Button>
      </div>
    </div>
  );
}
