import { useEffect, useRef, useState, type MouseEventHandler } from 'react';
import type { Variant } from '../../engine/games/variants';
import type { RoomStore } from '../../stores/room/types';
import { downloadFile } from '../../stores/runtime/files';
import type { LabBot } from '../../stores/study/lab/bot';
import { botCode, profileFile } from '../../stores/study/lab/bot-text';
import { saveToRoom, type IfTaken } from '../../stores/study/lab/save-to-room';
import { Button } from '../ui/button';
import { useLabWords } from './use-lab-words';

interface Props {
  bot: LabBot;
  variant: Variant;
  room: RoomStore | undefined;
  onPlay: MouseEventHandler<HTMLElement>;
}

/** What came of the last button, and the code of the bot that it was pressed for. */
interface Outcome {
  code: string;
  text: string;
  isWarning?: boolean;
  shows?: 'code' | 'selected-code' | 'choice';
}

/** The ways in which the bot can leave the lab. */
export function TakeAway({ bot, variant, room, onPlay }: Props) {
  const words = useLabWords();
  const code = botCode(bot, variant);
  const [last, setLast] = useState<Outcome | null>(null);
  // An outcome says nothing of a bot that has been changed since.
  const outcome = last?.code === code ? last : null;
  const tell = (text: string, more?: Partial<Outcome>) => setLast({ code, text, ...more });

  const codeField = useRef<HTMLTextAreaElement>(null);
  const saveButton = useRef<HTMLElement>(null);
  useEffect(() => {
    if (last?.shows !== 'selected-code') return;
    codeField.current?.focus();
    codeField.current?.select();
  }, [last]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(code);
      tell(words.copied, { shows: 'code' });
    } catch {
      tell(words.notCopied, { shows: 'selected-code', isWarning: true });
    }
  }

  function download() {
    const { name, text } = profileFile(bot);
    downloadFile(name, text);
    tell(words.downloaded(name));
  }

  async function save(ifTaken: IfTaken) {
    // The button of a choice is about to go.
    saveButton.current?.focus();
    tell(words.saving);
    try {
      const answer = await saveToRoom(room!, bot, ifTaken);
      if ('saved' in answer) tell(words.saved(answer.saved));
      else tell(words.taken(answer.taken), { shows: 'choice', isWarning: true });
    } catch (error) {
      tell(words.notSaved((error as Error).message), { isWarning: true });
    }
  }

  return (
    <>
      <div className="fk-bar" data-even="">
        <Button onClick={onPlay}>{words.play}</Button>
        <Button onClick={() => void copy()}>{words.copy}</Button>
        <Button onClick={download}>{words.download}</Button>
        {room && (
          <Button
            onClick={({ currentTarget }) => {
              saveButton.current = currentTarget;
              void save('ask');
            }}
          >
            {words.save}
          </Button>
        )}
      </div>
      <div className={outcome?.isWarning ? 'fk-warning' : 'fk-note'} aria-live="polite">
        {outcome?.text}
      </div>
      {outcome?.shows === 'choice' && room && (
        <div className="fk-bar" data-even="">
          <Button onClick={() => void save('keep-both')}>{words.keepBoth}</Button>
          <Button onClick={() => void save('replace')}>{words.replace}</Button>
        </div>
      )}
      {(outcome?.shows === 'code' || outcome?.shows === 'selected-code') && (
        <textarea
          ref={codeField}
          className="fk-field"
          aria-label={words.code}
          dir="ltr"
          readOnly
          rows={8}
          wrap="off"
          value={code}
        />
      )}
    </>
  );
}
