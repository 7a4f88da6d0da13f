import type { Fault } from "../engine/protocol";
import { Alert, Problem } from "../ui/problem";
import { t } from "../words";
import { Home } from "./home";

/** For an address that names nothing. A screen may say more exactly `why`, and give the `fault`. */
export function BadAddress({ why = t("bad-address"), fault }: { why?: string; fault?: Fault }) {
  return (
    <>
      {fault ? <Problem fault={fault} lead={why} /> : <Alert>{why}</Alert>}
      <Home />
    </>
  );
}
