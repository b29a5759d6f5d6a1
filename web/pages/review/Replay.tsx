// One stored hand in the replayer, with the way back and to its neighbours in the list.
import { ArrowLeft, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { recall } from '../../app/session.js';
import { Replayer } from '../../replayer/Replayer.js';
import { hands } from '../../store/hands/client.js';
import { Button } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import { LISTED, replayLink } from './HandTable.js';
import { inputsFor, useAsked, type HandsForm } from './model.js';
import { verdictSentence } from './verdicts.js';

export default function Replay({ texts }: Pick<HandsForm, 'texts'>): ReactElement {
  const locale = useLocale();
  const { say, number } = locale;
  const { replay = '' } = texts;
  const { shown, busy, problem } = useAsked(
    async (inputs, key) => ({ key, ...(await hands().open(inputs, key)) }),
    inputsFor('judging', texts),
    replay,
  );
  const keys = recall<string[]>(LISTED) ?? [];
  const at = keys.indexOf(replay);
  // Neighbours take this entry's place in the history, so that Back still finds the list.
  const step = (label: string, icon: typeof ChevronLeft, to: string | undefined): ReactElement => (
    <Button
      iconOnly
      {...{ label, icon }}
      isDisabled={!to}
      onPress={() => location.replace(replayLink(texts, to))}
    />
  );
  const opened = shown?.result;
  return (
    <div className="stack" aria-busy={busy}>
      <nav className="row replay-steps" aria-label={say('Hands', 'Mãos')}>
        <Button
          icon={ArrowLeft}
          label={say('Back to the list', 'Voltar à lista')}
          onPress={() => (at >= 0 ? history.back() : location.assign(replayLink(texts)))}
        />
        {at >= 0 && (
          <>
            <span className="muted small numeric">
              {number(at + 1)} {say('of', 'de')} {number(keys.length)}
            </span>
            {step(say('Previous hand', 'Mão anterior'), ChevronLeft, keys[at - 1])}
            {step(say('Next hand', 'Próxima mão'), ChevronRight, keys[at + 1])}
          </>
        )}
      </nav>
      {problem && <Notice alert>{problem.message}</Notice>}
      {opened && !problem && (
        <Replayer
          key={opened.key}
          hand={opened.hand}
          money={opened.money.inputs}
          tripsBeatStraight={opened.tripsBeatStraight}
        >
          {opened.judged && (
            <p className="push-fold-verdict">{verdictSentence(opened.judged, locale)}</p>
          )}
        </Replayer>
      )}
    </div>
  );
}
