import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { AMOUNT, type Amount } from '../../tournament/amount.js';
import { Segments } from '../../ui/Button.js';
import { Setting } from '../../ui/Overlay.js';

interface Props {
  value: Amount;
  fault: boolean;
  onChange: (hands: Amount) => void;
}

export function FutureSetting({ value, fault, onChange }: Props): ReactElement {
  const { say } = useLocale();
  const title = say('Future hands', 'Mãos futuras');
  return (
    <Setting
      title={title}
      value={value ? `${title} (FGS): ${AMOUNT.write(value)}` : false}
      fault={fault}
    >
      <Segments<Amount>
        label={title}
        choices={[
          [undefined, say('None', 'Nenhuma')],
          [1, '1'],
          [2, '2'],
          [3, '3'],
        ]}
        value={value || undefined}
        onChange={onChange}
      />
      <p className="hint">
        {say(
          'FGS plays on with short stacks, to count position and the blinds to come. List one table in the order of play, with the big blind last. Two or three hands are slow.',
          'O FGS joga adiante com stacks curtos, para contar a posição e os próximos blinds. Liste uma só mesa na ordem de jogo, com o big blind por último. Duas ou três mãos demoram.',
        )}
      </p>
    </Setting>
  );
}
