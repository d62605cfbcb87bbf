import { useEffect, useRef, useState } from 'react';
import type { HandRecord } from '../../engine/history/record';
import { downloadFile } from '../../stores/runtime/files';
import { formatHandHistory, type HistoryFormat } from '../../stores/study/replay';
import { replayWords } from '../i18n/english/replay';
import { useWords } from '../i18n/use-words';
import { Button } from '../ui/button';
import { Choice } from '../ui/fields';
import { HandList } from './hand-list';
import { pressReplayKey } from './keys';
import { Playback } from './playback';

const FORMATS = [
  ['pokerstars', 'PokerStars'],
  ['phh', 'PHH'],
  ['ohh', 'Open Hand History'],
] as const;

/** Shown in place of a table: replays the hands that were played at it, and downloads them. */
export function TableReplay({ history, onClose }: { history: readonly HandRecord[]; onClose: () => void }) {
  const words = useWords('replay', replayWords);
  const [hands] = useState(history);
  const [chosen, setChosen] = useState(hands.length - 1);
  const [format, setFormat] = useState<HistoryFormat>('pokerstars');
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const frame = root.current!.parentElement!;
    root.current!.focus({ preventScroll: true });
    return () => void (document.activeElement === document.body && frame.focus({ preventScroll: true }));
  }, []);

  function download() {
    // Trackers take two hands with one number for the same hand, and every table counts from 1.
    const numbered = hands.map((record) => ({
      ...record,
      id: `${record.time}${record.id.slice(-2).padStart(2, '0')}`,
    }));
    const extension = { pokerstars: 'txt', ohh: 'ohh', phh: hands.length > 1 ? 'phhs' : 'phh' }[format];
    downloadFile(`hands.${extension}`, formatHandHistory(numbered, format));
  }

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It hears the keys of the controls inside it.
    <div
      ref={root}
      className="fk-replay"
      role="group"
      aria-label={words.title}
      tabIndex={-1}
      onKeyDown={pressReplayKey}
    >
      <div className="fk-panel">
        <div className="fk-columns">
          <Button primary aria-keyshortcuts="Escape" onClick={onClose}>
            {words.toTable}
          </Button>
          <Choice<HistoryFormat> label={words.format} value={format} options={FORMATS} onChange={setFormat} />
          <Button onClick={download}>{words.download(hands.length)}</Button>
        </div>
      </div>
      {hands[chosen] && <Playback record={hands[chosen]} />}
      {hands.length > 1 && (
        <div className="fk-panel">
          <HandList hands={hands} chosen={chosen} onChoose={setChosen} />
        </div>
      )}
    </div>
  );
}
