import { useEffect, useState } from "react";

/** Whether the component has been shown for a while. What only flies past should load nothing. */
export function useLingering(milliseconds: number): boolean {
  const [lingers, setLingers] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLingers(true), milliseconds);
    return () => clearTimeout(timer);
  }, [milliseconds]);
  return lingers;
}
