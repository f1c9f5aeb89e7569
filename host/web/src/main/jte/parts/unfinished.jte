@import dev.parlor.web.pupil.HomePages.HomePage
@import dev.parlor.wording.Language
@param Language reader
@param HomePage.Begun match
<form method="post" action="/match/${match.seat().match()}/discard" class="begun"><a class="button" href="/match/${match.seat().match()}">@template.parts.picture(reader, match.game())<span>${reader.words("web.home.continue", match.game().title(reader))} <small>${match.seat().rules().daily().isPresent() ? reader.words("web.home.challenge") : match.game().labels(reader).name(match.seat().mode())} · ${reader.words("screen.score", match.seat().score())}</small></span></a><button class="small" aria-label="${reader.words("web.discard", match.game().title(reader))}" data-ask="${match.seat().rules().daily().isPresent() ? reader.words("web.discard.daily", match.game().title(reader)) : reader.words("web.discard.ask", match.game().title(reader))}">@template.parts.icon("x")</button></form>
