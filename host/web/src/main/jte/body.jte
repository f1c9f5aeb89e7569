@import dev.parlor.school.staff.Rank
@import dev.parlor.web.view.Frame
@import dev.parlor.wording.Language
@import dev.parlor.wording.Wording
@param Language reader
@param Frame frame
@if(frame.page().hasHeader())
<header id="header" class="${frame.shared() ? "shared" : null}">
  <a class="logo" href="${frame.teacher() ? "/teacher" : "/"}"><img src="/icon.svg" alt=""><span>${reader.words("parlor")}</span></a>
  <nav aria-label="${reader.words("web.nav")}">
    @if(frame.isFor(Rank.TEACHER))
        <a href="/teacher">${reader.words("web.nav.teacher")}</a>
      <a href="/teacher/sets">${reader.words("web.sets.title")}</a>
      <a href="/teacher#rooms">${reader.words("web.teacher.rooms")}</a>
        @if(frame.isFor(Rank.ADMIN))<a href="/teacher/games">${reader.words("web.home.title")}</a>@endif
        @if(frame.viewer().get().hasAccount())<a id="account" href="/teacher/account"><bdi>${frame.viewer().get().name()}</bdi></a>@endif
    @elseif(frame.pupil().isPresent())
      <a href="/scores">@template.parts.icon("trophy")<span>${reader.words("scores.title")}</span></a>
      <a href="/progress">@template.parts.icon("chart-no-axes-column")<span>${reader.words("progress.title")}</span></a>
      <a class="me" href="/me">@template.parts.face(frame.pupil().get())<bdi>${frame.pupil().get().name()}</bdi></a>
      @if(frame.shared())<form method="post" action="/next"><button id="next-child" class="small primary">${reader.words("web.class.next")}</button></form>@endif
    @endif
  </nav>
</header>
@endif
<main id="main" class="page-${frame.page().template()}${frame.page().prints() ? " prints" : ""}" lang="${reader.spoken().toLanguageTag()}" data-who="${frame.who()}" data-events="${frame.page().events()}">
  @if(frame.trouble().isPresent())<p id="trouble" class="warning" role="alert">${frame.trouble().get()}</p>@endif
  ${frame.html()}
</main>
@if(frame.page().hasHeader())
  <footer><form id="language" method="post" action="/language" class="row">
    @if(frame.teacher())<input type="hidden" name="device">@endif
    <label for="languages">@template.parts.icon("globe")<span class="unseen-text">${reader.words("web.language")}</span></label>
    <select id="languages" name="language" data-reloads><option value="">${reader.words("web.language.browser")}</option>@for(Language each : Wording.languages())<option value="${each.tag()}" lang="${each.tag()}" selected="${each.tag().equals(frame.language())}">${each.name()}</option>@endfor</select>
    <noscript><button class="small">${reader.words("web.save")}</button></noscript>
  </form></footer>
@endif
