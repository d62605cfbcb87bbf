import { EquityCalculator } from 'feltkit';

export const Calculator = () => (
  <section>
    <h1>How often does it win?</h1>
    <p>The lesson’s flush draw against top pair. Change any card, or give a player a range.</p>
    <EquityCalculator hands={['9h 8h', 'As Kd']} board="Kh 5h 2c" />
  </section>
);
