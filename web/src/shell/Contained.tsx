import type { ReactNode } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { Failure } from "../ui/states";

/** A fault in one part leaves the others working. */
export function Contained({ what, children }: { what: string; children: ReactNode }) {
  return (
    <ErrorBoundary
      fallbackRender={({ error, resetErrorBoundary }) => (
        <Failure
          what={what}
          error={new Error(`${error} If it happens again, reload the page.`)}
          retry={resetErrorBoundary}
        />
      )}
    >
      {children}
    </ErrorBoundary>
  );
}
