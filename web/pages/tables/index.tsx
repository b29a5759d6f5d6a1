import { Printer } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { studyTablesReport } from '../../../src/calculators/tables/report.js';
import type { StudyTables } from '../../../src/odds/study-tables.js';
import { useLocale } from '../../app/language.js';
import { sharedWorker } from '../../calculator/client.js';
import { PageHead } from '../../page/PageHead.js';
import { Blocks } from '../../ui/Blocks.js';
import { Button } from '../../ui/Button.js';
import './tables.css';

export function Page(): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  const [tables, setTables] = useState<StudyTables>();
  useEffect(
    () => void sharedWorker.run({ name: 'tables', options: undefined, files: [] }).then(setTables),
    [],
  );
  const report = tables && studyTablesReport(tables, locale);
  return (
    <>
      <PageHead>
        <Button icon={Printer} label={say('Print', 'Imprimir')} onPress={() => print()} />
      </PageHead>
      <p className="muted">{report?.answer}</p>
      <div className="study-tables" aria-busy={!report}>
        {Object.entries(report?.blocks ?? {}).map(([key, blocks]) => (
          <div key={key} className="card">
            <Blocks {...{ blocks }} />
          </div>
        ))}
      </div>
    </>
  );
}
