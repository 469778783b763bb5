// Where a hosted page's trip to another provider ends.

import { byId } from "./page.js";
import { Panel } from "./panel.js";
import { handOver } from "./provider.js";

const answer = Object.fromEntries(new URLSearchParams(location.search));
history.replaceState(null, "", location.pathname);

await handOver(answer);

new Panel(byId("panel"), "h1").show({
  title: "You can close this page",
  text: ["A sign-in finishes only on the page where it began. If that page isn’t open here, nothing has happened."],
});
byId("loading").hidden = true;
