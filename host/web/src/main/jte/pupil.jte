@import dev.parlor.core.players.Particulars
@import dev.parlor.core.players.PlayerStore
@import dev.parlor.core.players.Pupil
@import dev.parlor.core.progress.Memories
@import dev.parlor.core.progress.Progress
@import dev.parlor.school.classes.SchoolClass
@import dev.parlor.web.teacher.PupilPages.PupilPage
@import dev.parlor.web.view.Markup
@import dev.parlor.web.view.Purpose
@import dev.parlor.wording.Language
@param Language reader
@param PupilPage page
!{Pupil pupil = page.pupil(); String path = "/teacher/pupils/" + pupil.id(); String classPath = "/teacher/classes/" + pupil.schoolClass();}
<div id="head" class="lead">
  <h1><bdi>${pupil.name()}</bdi> <small><a href="${classPath}/pupils"><bdi>${reader.words(page.schoolClass().title())}</bdi></a></small></h1>
  <p class="row uses">
    <a class="button" href="/teacher/assign?class=${pupil.schoolClass()}&pupil=${pupil.id()}">${reader.words(Purpose.ASSIGN.inWords())}</a>
    <a class="button" href="${classPath}/reports?pupil=${pupil.id()}">${reader.words("web.paper.report")}</a>
    <a class="button" href="${classPath}/certificates?pupil=${pupil.id()}">${reader.words("web.certificate.title")}</a>
    <a class="button" href="${path}/worksheet">${reader.words("web.pupil.worksheet")}</a>
    <a class="button" href="${classPath}/answers?pupil=${pupil.id()}">${reader.words("web.tab.answers")}</a>
    <a class="button" href="${path}/attempts.csv">${reader.words("web.export")}</a>
  </p>
</div>
@if(!page.ticket().isEmpty())
  <section class="card centred"><p>${Markup.of(reader, "web.progress.ticket", @`<b><bdi>${pupil.name()}</bdi></b>`)}</p><p class="big-code">${page.ticket()}</p></section>
@endif
<div class="halves">
  <details id="signing" class="card">
    <summary>${reader.words("web.pupil.signing")}</summary>
    @if(pupil.isListed())
      @template.parts.password(reader, page.password())
      <form id="new-password" method="post" action="${path}/password" class="row" data-in-place>
        <a class="button" href="${classPath}/cards?pupil=${pupil.id()}">${reader.words("web.pupil.card")}</a>
        <button data-ask="${reader.words("web.pupil.password.ask", pupil.name())}">${reader.words("web.pupil.password")}</button>
      </form>
      @if(page.published())
        <form id="new-card" method="post" action="${path}/card" class="row" data-in-place>
          <a class="button" href="${classPath}/letters?pupil=${pupil.id()}">${reader.words("web.letter.title")}</a>
          <button data-ask="${reader.words("web.pupil.newCard.ask", pupil.name())}">${reader.words("web.pupil.newCard")}</button>
        </form>
      @endif
    @else
      <form method="post" action="${path}"><button>${reader.words("web.progress.handOver")}</button></form>
    @endif
  </details>
  <details id="manage" class="card">
    <summary>${reader.words("web.pupil.manage")}</summary>
    <form id="change" method="post" action="${path}/change" class="field" data-in-place>
      <label for="name">${reader.words("web.room.name")}</label><input id="name" name="name" value="${pupil.name()}" maxlength="100" required>
      <p><button>${reader.words("web.rename")}</button></p>
    </form>
    <form id="move" method="post" action="${path}/change" class="field" data-in-place>
      <label for="class">${reader.words("web.assign.class")}</label>
      <select id="class" name="class">@for(SchoolClass each : page.classes())<option value="${each.id()}" selected="${each.id() == pupil.schoolClass()}">${reader.words(each.title())}</option>@endfor</select>
      <p><button>${reader.words("web.pupil.move")}</button></p>
    </form>
    @if(!page.others().isEmpty())
      <form id="merge" method="post" action="${path}/merge" class="field" data-in-place>
        <label for="into">${reader.words("web.pupil.same")}</label>
        <select id="into" name="into" required><option value=""></option>@for(PlayerStore.Entry other : page.others())<option value="${other.pupil().id()}">${other.pupil().name()}${other.className().isEmpty() ? "" : " (" + other.className() + ")"}</option>@endfor</select>
        <p><button data-ask="${reader.words("web.pupil.merge.ask", pupil.name(), "{choice}")}">${reader.words("web.pupil.merge")}</button></p>
      </form>
    @endif
    <p class="row"><a id="dossier" class="button" href="${path}/export">${reader.words("web.pupil.dossier")}</a><a id="delete" class="button" href="/teacher/leavers?pupil=${pupil.id()}">${reader.words("web.leavers.title")}</a></p>
  </details>
</div>
!{Particulars set = page.particulars();}
<details id="support" class="card">
  <summary>${reader.words("web.support.title")}</summary>
  <form id="particulars" method="post" action="${path}/support" class="stack" data-in-place>
    <div class="fields">
      <div class="field"><label for="year">${reader.words("web.support.year")}</label><input id="year" name="year" value="${set.year()}" maxlength="30" autocomplete="off"></div>
      <div class="field"><label for="group">${reader.words("web.support.group")}</label><input id="group" name="group" value="${set.group()}" maxlength="30"></div>
      <div class="field"><label for="extra">${reader.words("web.support.extra")}</label><select id="extra" name="extra">@for(int extra : Particulars.EXTRA_TIMES)<option value="${extra}" selected="${extra == set.extraTime()}">${reader.words("count.percent", extra)}</option>@endfor</select></div>
    </div>
    <div class="picks"><label><input type="checkbox" name="aloud" checked="${set.readAloud()}"><span>${reader.words("web.support.aloud")}</span></label><label><input type="checkbox" name="untimed" checked="${set.untimed()}"><span>${reader.words("web.support.untimed")}</span></label></div>
    <p><button>${reader.words("web.save")}</button></p>
  </form>
  <form id="age" method="post" action="${path}/age" class="field" data-in-place>
    <label for="years">${reader.words("web.age.label")}</label>
    <select id="years" name="age" data-sends><option value="0"></option>@for(int age : Memories.AGES)!{boolean last = !Memories.AGES.contains(age + 1);}<option value="${age}" selected="${age == page.age() || (last && page.age() > age)}">${age}${last ? "+" : ""}</option>@endfor</select>
    <noscript><button>${reader.words("web.save")}</button></noscript>
  </form>
</details>
<section class="card"><h2>${reader.words("web.growth.week")}</h2>@template.parts.growth(reader, page.week())</section>
@for(Progress progress : page.games())@template.parts.progress(reader, progress, page.installed())@else<p>${reader.words("web.progress.none")}</p>@endfor
