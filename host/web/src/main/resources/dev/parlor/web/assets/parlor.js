// The pages work as plain forms. Scripts add the match screen, live updates, sound and sharing.
import "/assets/taps.js";
import "/assets/forms.js";
import "/assets/edits.js";
import "/assets/answers.js";
import "/assets/password.js";
import "/assets/match.js";
import "/assets/show.js";
import "/assets/speech.js";
import "/assets/sounds.js";
import "/assets/recording.js";
import "/assets/workbench.js";
import { start } from "/assets/page.js";

// A key must not stay in an address bar that may be projected, or in a history.
if (new URLSearchParams(location.search).has("key")) history.replaceState(null, "", location.pathname);

start();
