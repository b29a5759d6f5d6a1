import { useMemo, type ReactElement } from 'react';
import type { Phrase } from '../../src/i18n/locale.js';
import { unknownInputs } from '../page/useInputs.js';
import { Notice } from '../views/Notice.js';
import { formatAddress, type Address } from './address.js';
import { Boundary } from './Boundary.js';
import { useLocale } from './language.js';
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
    history.pushState(null, '', formatAddress({ page }));
    location.reload();
  }
  return (
    <div className="details">
      <Notice>
        {say(
          'A fault in Ficha stopped this page. Your saved ranges and prizes are safe.',
          'Uma falha do Ficha parou esta página. Seus ranges e prêmios salvos estão intactos.',
        )}
      </Notice>
      <div className="actions">
        <button className="accent" onClick={startAgain}>
          {say('Start the page again', 'Recomeçar a página')}
        </button>
      </div>
    </div>
  );
}

export function PageView({ visit }: { visit: Visit }): ReactElement {
  const { say } = useLocale();
  const { entry, page } = visit;
  const calculator = page && 'calculator' in page ? page.calculator : undefined;
  const named = calculator?.modes.find(({ id }) => id === visit.address.mode);
  const mode = named ?? calculator?.modes[0];

  // A link is opened whole or not at all.
  const address = useMemo((): Address => {
    const { address } = visit;
    const lost =
      mode && ((address.mode && !named) || unknownInputs(mode, address.inputs).length > 0);
    return lost ? { page: address.page, fault: 'damaged' } : address;
  }, [visit, mode, named]);
  const fault = page ? address.fault : 'offline';

  return (
    <>
      <div className="title">
        <h1>{say(...entry.title)}</h1>
        {calculator && <p>{say(...calculator.about)}</p>}
      </div>
      {fault && <Notice>{say(...FAULTS[fault])}</Notice>}
      <Boundary fallback={<Broken page={address.page} />}>
        {calculator && mode && <mode.Page page={calculator} address={address} />}
        {page && 'Page' in page && <page.Page mode={address.mode} />}
      </Boundary>
    </>
  );
}
