import { useMemo, type ReactElement } from 'react';
import type { Phrase } from '../../src/i18n/locale.js';
import { Boundary } from '../ui/Boundary.js';
import { Button } from '../ui/Button.js';
import { Notice } from '../ui/Notice.js';
import { formatAddress } from './address.js';
import { ArrivalContext, type Arrival, type Mode } from './arrival.js';
import { useLocale } from './language.js';
import { PathContext } from './session.js';
import type { Visit } from './useVisit.js';

const FAULTS: Record<'damaged' | 'newer' | 'offline', Phrase> = {
  damaged: [
    'This link is damaged or cut short, so its numbers were not opened. Ask for the whole link.',
    'Este link está danificado ou incompleto, e seus números não foram abertos. Peça o link inteiro.',
  ],
  newer: [
    'This link comes from a newer Ficha, so its numbers were not opened. Go online, close the app and open the link again.',
    'Este link vem de um Ficha mais novo, e seus números não foram abertos. Conecte-se, feche o app e abra o link de novo.',
  ],
  offline: [
    'This page could not be loaded. Go online and reload.',
    'Não foi possível carregar esta página. Conecte-se e recarregue.',
  ],
};

function Broken({ page }: { page: string }): ReactElement {
  const { say } = useLocale();
  // Only a reload forgets what the page held. Back then returns to it.
  function startAgain(): void {
    sessionStorage.clear();
    history.pushState(null, '', formatAddress({ page }));
    location.reload();
  }
  return (
    <>
      <Notice alert>
        {say(
          'A fault in Ficha stopped this page. Your saved ranges and prizes are safe.',
          'Uma falha do Ficha parou esta página. Seus ranges e prêmios salvos estão intactos.',
        )}
      </Notice>
      <Button
        look="primary"
        label={say('Start the page again', 'Recomeçar a página')}
        onPress={startAgain}
      />
    </>
  );
}

/** A link is opened whole or not at all. */
function arrivalOf({ address, module }: Visit): Arrival {
  const modes: Mode[] = module && 'modes' in module ? module.modes : [];
  const named = modes.find(({ id }) => id === address.mode);
  const mode = named ?? modes.at(0);
  const unknown = Object.keys(address.inputs ?? {}).some((name) => !mode?.inputs.includes(name));
  const lost = mode && ((address.mode && !named) || unknown);
  return { address: lost ? { page: address.page, fault: 'damaged' } : address, modes, mode };
}

export function PageView({ visit }: { visit: Visit }): ReactElement {
  const { say } = useLocale();
  const arrival = useMemo(() => arrivalOf(visit), [visit]);
  const { address, mode } = arrival;
  const { module } = visit;
  const fault = module ? address.fault : 'offline';
  return (
    <ArrivalContext value={arrival}>
      <PathContext value={formatAddress({ page: address.page, mode: mode?.id })}>
        {fault && <Notice alert>{say(...FAULTS[fault])}</Notice>}
        <Boundary fallback={<Broken page={address.page} />}>
          {mode && <mode.Page />}
          {module && 'Page' in module && <module.Page topic={address.mode} />}
        </Boundary>
      </PathContext>
    </ArrivalContext>
  );
}
