import { ActionBar, Table, useTable } from 'feltkit';

export function Game() {
  const { view, act } = useTable({ seats: ['human', 'tag', 'lag'] });
  return (
    <Table view={view}>
      <ActionBar view={view} onAct={act} />
    </Table>
  );
}
export {};
