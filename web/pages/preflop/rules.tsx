// The chips for the rules of the tree.
import type { ReactElement } from 'react';
import { USUAL_SIZES } from '../../../src/tournament/preflop/default-actions.js';
import { useLocale } from '../../app/language.js';
import { blames, type Status } from '../../page/answer.js';
import { isTyping, type PageState } from '../../page/usePage.js';
import { AMOUNT, FRACTION } from '../../tournament/amount.js';
import { AmountField, FractionField, NotationField } from '../../tournament/AmountField.js';
import { faultIn } from '../../tournament/hand/setting.js';
import { LABELS } from '../../tournament/inputs.js';
import type { Tournament, Tree } from '../../tournament/model.js';
import { SIZES } from '../../tournament/tree/link.js';
import { Message, Select } from '../../ui/fields.js';
import { Setting } from '../../ui/Overlay.js';
import { withTree } from './line.js';

interface Props {
  page: PageState<Tournament>;
  status: Status;
}

const changer =
  ({ set }: Props['page']) =>
  (changes: Partial<Tree>): void =>
    set((table) => withTree(table, changes), isTyping() ? Object.keys(changes).join() : '');

export function RaisesSetting({ page, status }: Props): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const [{ tree }, change] = [page.state, changer(page)];
  const fault = faultIn(status, 'open', 'reraise', 'raises', 'commit');
  const field = (name: keyof typeof USUAL_SIZES): { label: string; invalid: boolean } => ({
    label: say(...LABELS[name]),
    invalid: blames(status, name),
  });
  const sizes = (name: 'open' | 'reraise'): string =>
    SIZES.write(tree[name] ?? USUAL_SIZES[name], { locale }).replaceAll(' ', '/');
  const stated = [
    `Open ${sizes('open')} bb`,
    `3-bet ${sizes('reraise')}×`,
    tree.raises !== undefined &&
      `${say('most raises', 'máximo de raises')} ${AMOUNT.write(tree.raises)}`,
    tree.commit !== undefined &&
      `${say('all in from', 'all-in a partir de')} ${FRACTION.write(tree.commit, { locale })}`,
  ];
  return (
    <Setting
      title="Raises"
      value={stated.filter(Boolean).join(', ')}
      fault={Boolean(fault)}
      onClear={() =>
        change({ open: undefined, reraise: undefined, raises: undefined, commit: undefined })
      }
    >
      <div className="fields">
        {(['open', 'reraise'] as const).map((name) => (
          <NotationField
            key={name}
            {...field(name)}
            autoFocus={name === 'open'}
            notation={SIZES}
            unit={name === 'open' ? 'bb' : '×'}
            placeholder={SIZES.write(USUAL_SIZES[name], { locale })}
            value={tree[name]}
            onChange={(value) => change({ [name]: value })}
          />
        ))}
        <AmountField
          {...field('raises')}
          placeholder={`${USUAL_SIZES.raises}`}
          value={tree.raises}
          onChange={(raises) => change({ raises })}
        />
        <FractionField
          {...field('commit')}
          placeholder={locale.brief(100 * USUAL_SIZES.commit)}
          value={tree.commit}
          onChange={(commit) => change({ commit })}
        />
      </div>
      <Message
        fault={fault}
        hint={say(
          'Up to three sizes, with spaces between. A raise of that much of the stack is made all in.',
          'Até três tamanhos, separados por espaço. Um raise dessa parte do stack vira all-in.',
        )}
      />
    </Setting>
  );
}

export function CallsSetting({ page, status }: Props): ReactElement {
  const { say } = useLocale();
  const [{ tree }, change] = [page.state, changer(page)];
  const fault = faultIn(status, 'limps', 'callers');
  const limps = tree.limps || USUAL_SIZES.limps;
  const limpers: [string, string][] = [
    ['small-blind', say('Only SB limps', 'Só o SB dá limp')],
    ['all', say('All may limp', 'Todos dão limp')],
    ['none', say('No limps', 'Sem limps')],
  ];
  const stated = [
    limpers.find(([who]) => who === limps)?.[1] ?? limps,
    `cold calls: ${AMOUNT.write(tree.callers ?? USUAL_SIZES.callers)}`,
  ];
  return (
    <Setting
      title={say('Limps and calls', 'Limps e calls')}
      value={stated.join(', ')}
      fault={Boolean(fault)}
      onClear={() => change({ limps: '', callers: undefined })}
    >
      <div className="fields">
        <Select
          label={say(...LABELS.limps)}
          choices={limpers}
          invalid={blames(status, 'limps')}
          value={limps}
          onChange={(who) => change({ limps: who === USUAL_SIZES.limps ? '' : who })}
        />
        <AmountField
          label={say(...LABELS.callers)}
          placeholder={`${USUAL_SIZES.callers}`}
          invalid={blames(status, 'callers')}
          value={tree.callers}
          onChange={(callers) => change({ callers })}
        />
      </div>
      <Message
        fault={fault}
        hint={say(
          'How many may call one bet cold, besides the big blind. More limps and calls take longer.',
          'Quantos podem dar cold call numa aposta, além do big blind. Mais limps e calls demoram mais.',
        )}
      />
    </Setting>
  );
}
