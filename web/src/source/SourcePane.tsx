import { useRef } from "react";
import { useCase } from "../case/context";
import { Notice } from "../ui/Notice";
import { Await } from "../ui/states";
import { Footer } from "./Footer";
import { Opened } from "./Opened";
import { PagedView } from "./pages/PagedView";
import { hasPages, isShown, useSource, type Source } from "./queries";
import styles from "./source.module.css";
import { TextView } from "./text/TextView";
import { Withheld } from "./Withheld";

export function SourcePane() {
  const { case_id } = useCase().case;
  return (
    <Await query={useSource(case_id)} what="the source">
      {(view) => (isShown(view) ? <Shown key={case_id} source={view} /> : <Withheld view={view} />)}
    </Await>
  );
}

function Shown({ source }: { source: Source }) {
  const scope = useRef<HTMLDivElement>(null);
  return (
    <div ref={scope} className={styles.source}>
      {source.quarantined && (
        <div className={styles.warning}>
          <Notice tone="amber">
            This source is quarantined. It is shown for investigation only.
          </Notice>
        </div>
      )}
      <div className={styles.view}>
        {hasPages(source.capture) ? (
          <Opened source={source}>{(paged) => <PagedView {...{ source, paged, scope }} />}</Opened>
        ) : (
          <TextView {...{ source, scope }} />
        )}
      </div>
      <Footer {...{ source, scope }} />
    </div>
  );
}
