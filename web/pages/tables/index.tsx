import { useEffect, useState, type ReactElement } from 'react';
import { studyTablesReport } from '../../../src/calculators/tables/report.js';
import type { StudyTables } from '../../../src/odds/study-tables.js';
import { useLocale } from '../../app/language.js';
import { sharedWorker } from '../../calculator/client.js';
import { Blocks } from '../../views/Blocks.js';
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
    <div className="details" aria-busy={!report}>
      <div className="row spread">
        <p className="note">{report?.answer}</p>
        <button className="accent" onClick={() => print()}>
          {say('Print', 'Imprimir')}
        </button>
      </div>
      <div className="study-tables">
        {report && <Blocks blocks={Object.values(report.blocks)} name="tables" />}
      </div>
    </div>
  );
}
