import { Suspense } from "react";
import { useLocation, useRoute } from "wouter";
import { CasePage } from "../case/CasePage";
import { Loading } from "../ui/states";
import { Toasts } from "../ui/toasts";
import { Contained } from "./Contained";
import { pageAt } from "./pages";
import styles from "./shell.module.css";
import { TopBar } from "./TopBar";

export function App() {
  const caseId = useRoute("/cases/:caseId")[1]?.caseId;
  const page = pageAt(useLocation()[0]);
  return (
    <div className={styles.app}>
      <TopBar caseId={caseId} />
      <main>
        <Contained key={caseId ?? page.path} what="this page">
          <Suspense fallback={<Loading what="this page" />}>
            {caseId ? <CasePage caseId={caseId} /> : <page.Page />}
          </Suspense>
        </Contained>
      </main>
      <Toasts />
    </div>
  );
}
