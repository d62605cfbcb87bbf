import type { RoomStoreState } from '../../stores/room/types';
import { useDisplay } from '../display/context';
import { useWords } from '../display/use-words';
import { Button } from '../panels/button';
import { roomWords } from './words';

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
