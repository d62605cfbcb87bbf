import type { LabBot } from '../../stores/study/lab/bot';
import { PokerTable, type PokerTableProps } from '../poker-table/poker-table';

/** The lab loads this on demand. It has no setup, which could put another bot in the seat. */
export function MatchTable({ bot: { name, strategy }, ...props }: PokerTableProps & { bot: LabBot }) {
  return <PokerTable {...props} seats={['human', { name, strategy }]} showSetup={false} />;
}
