@import dev.parlor.api.Text
@import dev.parlor.core.rooms.Room
@import dev.parlor.engine.load.Catalog
@import dev.parlor.engine.load.InstalledGame
@import dev.parlor.school.classes.SchoolClass
@import dev.parlor.school.staff.Rank
@import dev.parlor.web.teacher.TeacherPages.TeacherPage
@import dev.parlor.web.view.Markup
@import dev.parlor.web.view.Purpose
@import dev.parlor.wording.Language
@param Language reader
@param TeacherPage page
<div class="lead">
  <h1>${reader.words("web.nav.teacher")}</h1>
  <p class="row">@if(page.classes().size() == 1 && !page.classes().get(0).isListed())<a id="children" class="button primary" href="/teacher/classes/0">${reader.words("web.growth.open")}</a>@endif<a id="new-class" class="button primary" href="/teacher/register">${reader.words("web.class.new")}</a><a id="new-set" class="button" href="/teacher/list">${reader.words("web.sets.new")}</a></p>
</div>
@for(InstalledGame game : page.games().stream().filter(each -> page.switchedOff().containsKey(each.id())).toList())
  <form method="post" action="/teacher/games/${game.id()}/on" class="warning lead" role="alert"><span>${reader.words("fault.keepsFailing", game.title(reader), page.switchedOff().get(game.id()))}</span><button class="small">${reader.words("web.teacher.switchOn")}</button></form>
@endfor
@for(Text notice : page.notice().stream().toList())<p id="notice" class="warning" role="status">${reader.words(notice)}</p>@endfor
@template.parts.reach(reader, page.reach())
<%-- It comes first for a school, and last for a lone teacher, who needs none of it. --%>
!{boolean wholeSchool = page.reach().published() || page.reach().viewer().hasAccount();}
!{gg.jte.Content school = @`@if(page.reach().viewer().is(Rank.HEAD))
  <details id="school" class="card" open="${wholeSchool}">
    <summary>${reader.words("web.school.title")}</summary>
    <p class="row">
      @if(page.reach().viewer().is(Rank.ADMIN))<a class="button" href="/teacher/staff">${reader.words("web.staff.title")}</a><a class="button" href="/teacher/roll">${reader.words("web.intake.title")}</a>@endif
      <a class="button" href="/teacher/log">${reader.words("web.trail.title")}</a>
    </p>
  </details>
@endif`;}
@if(wholeSchool)${school}@endif
<div class="games">
  @for(SchoolClass each : page.classes().stream().filter(any -> !any.archived()).toList())
    <section class="card stack">
      <h2><a href="/teacher/classes/${each.id()}"><bdi>${reader.words(each.title())}</bdi></a></h2>
      <p class="quiet">${reader.words("web.room.pupils", each.size())}</p>
      <p class="row wide"><a class="button" href="/teacher/assign?class=${each.id()}">${reader.words("web.purpose.ASSIGN")}</a><a class="button" href="/teacher/classes/${each.id()}/markbook">${reader.words("web.marks.title")}</a></p>
    </section>
  @else
    <p class="card">${reader.words("web.class.none")}</p>
  @endfor
</div>
@if(page.reach().viewer().is(Rank.ADMIN) && page.classes().stream().anyMatch(SchoolClass::isListed))
  <form id="listed" method="post" action="/teacher/listed-only" class="picks" data-preview="/teacher/listed-only"><label><input type="checkbox" name="only" checked="${page.listedOnly()}"><span>${reader.words("web.teacher.listedOnly")}</span></label></form>
@endif
@if(page.classes().stream().anyMatch(SchoolClass::archived))
  <details><summary>${reader.words("web.class.archived.all")}</summary><p class="row">@for(SchoolClass each : page.classes())@if(each.archived())<a class="button" href="/teacher/classes/${each.id()}"><bdi>${each.name()}</bdi></a>@endif@endfor</p></details>
@endif
<h2 id="rooms" class="part">${reader.words("web.teacher.open")}</h2>
@for(Room room : page.rooms().stream().filter(each -> each.state() != Room.State.CLOSED).limit(1).toList())
  <p><a href="/teacher/rooms/${room.id()}">${Markup.of(reader, "web.teacher.latest", @`<bdi>${room.name()}</bdi>`)}</a></p>
@endfor
@template.parts.ways(reader, page.games(), Purpose.RUN, "")
@for(Catalog.Problem problem : page.problems())<p class="warning">${reader.words("jar.unusable", String.valueOf(problem.file().getFileName()), problem.reason())} <a href="/teacher/games">${reader.words("web.home.title")}</a></p>@endfor
<section class="card">
  <h2>${reader.words("web.teacher.rooms")}</h2>
  @if(page.rooms().isEmpty())
    <p class="quiet">${reader.words("web.teacher.noRooms")}</p>
  @else
    <ul class="rows">
      @for(Room room : page.rooms())
        <li>
          <a class="mode" href="/teacher/rooms/${room.id()}"><b><bdi>${room.name()}</bdi></b> ${room.label().day().map(day -> reader.day("day.whole", day) + " · ").orElse("")}${room.code()} · ${reader.words("web.room.state." + room.state())}</a>
          <form method="post" action="/teacher/rooms/${room.id()}/again">@template.parts.once()<button class="small">${reader.words("web.room.again")}</button></form>
        </li>
      @endfor
    </ul>
  @endif
</section>
@if(!wholeSchool)${school}@endif
