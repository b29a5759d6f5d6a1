import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Locale } from '../../src/i18n/locale.js';
import type { Section } from '../../src/report/report.js';
import { formatAddress, type Address } from '../app/address.js';
import { Blocks } from '../ui/Blocks.js';
import type { TabEntry } from '../ui/Tabs.js';

interface Working {
  /** With the user's numbers filled in. */
  formulas: (string | false)[];
  /** The model and its limits. */
  notes: Section;
}

/** The last tab of every page. */
export function workingTab({ say }: Locale, working: () => Working): TabEntry {
  return {
    id: 'working',
    label: say('How it is worked out', 'Como é calculado'),
    content() {
      const { formulas, notes } = working();
      const lines = formulas.filter((formula) => formula !== false);
      return <Blocks blocks={[lines.length > 0 && { lines }, notes]} />;
    },
  };
}

/** Another page, opened with the whole question. */
export function PageLink({ label, to }: { label: string; to: Address }): ReactElement {
  return (
    <a className="button" href={formatAddress(to)}>
      {label}
      <ArrowRight aria-hidden />
    </a>
  );
}
