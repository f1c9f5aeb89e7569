@import dev.parlor.core.players.Pupil
@import dev.parlor.school.classes.SchoolClass
@import dev.parlor.school.classes.Tablets
@import dev.parlor.web.teacher.ClassPages.RollPage
@import dev.parlor.web.view.Markup
@import dev.parlor.wording.Language
@param Language reader
@param RollPage page
!{SchoolClass schoolClass = page.schoolClass(); String path = "/teacher/classes/" + schoolClass.id();}
@template.parts.classHead(reader, schoolClass, "pupils")
@if(!page.notice().isEmpty())<p class="warning" role="status">${page.notice()}</p>@endif
@if(schoolClass.isListed() && !schoolClass.archived())
  <section class="card invite">
    <div>
      <p>${Markup.of(reader, "web.roll.join", @`<b>${page.invite().address()}</b>`)}</p>
      <p class="big-code">${schoolClass.code()}</p>
      @template.parts.loopback(reader, page.invite().loopback())
      <p class="row"><a id="cards" class="button" href="${path}/cards">${reader.words("web.paper.cards")}</a>@if(page.enrolling().isPresent())<a id="letters-home" class="button" href="${path}/letters">${reader.words("web.letter.title")}</a>@endif<a id="more-pupils" class="button" href="/teacher/register?class=${schoolClass.id()}">${reader.words("web.roll.add")}</a></p>
      @for(boolean enrolling : page.enrolling().stream().toList())
        <form method="post" action="${path}/enrol" class="stack">
          <p>${enrolling ? reader.words("web.enrol.open", Tablets.WINDOW.toMinutes()) : reader.words("web.enrol.shut")}</p>
          <p>@if(enrolling)<button name="stop">${reader.words("web.enrol.stop")}</button>@else<button id="enrol" class="primary">${reader.words("web.enrol.start")}</button>@endif</p>
        </form>
      @endfor
    </div>
    <img id="qr" src="${page.invite().qr()}" alt="${reader.words("web.roll.qr")}">
  </section>
@endif
<section class="card">
  <h2>${reader.words("web.room.pupils", page.pupils().size())}</h2>
  <p class="quiet">${reader.words("web.teacher.pupils.about")}</p>
  <p class="row">@for(Pupil pupil : page.pupils())<a class="button" href="/teacher/pupils/${pupil.id()}"><bdi>${pupil.name()}</bdi></a>@endfor</p>
</section>
@if(!page.pupils().isEmpty())
  <details id="leavers" class="card">
    <summary>${reader.words("web.leavers.several")}</summary>
    <form action="/teacher/leavers">
      <fieldset class="field">
        <legend>${reader.words("web.leavers.who")}</legend>
        <div class="picks">@for(Pupil pupil : page.pupils())<label><input type="checkbox" name="pupil" value="${pupil.id()}"><span><bdi>${pupil.name()}</bdi></span></label>@endfor</div>
        <div class="row"><button type="button" class="small" data-tick="all">${reader.words("web.options.all")}</button><button class="small">${reader.words("web.leavers.title")}</button></div>
      </fieldset>
    </form>
  </details>
@endif
@if(schoolClass.isListed())
  <details id="settings" class="card">
    <summary>${reader.words("web.roll.settings")}</summary>
    <form id="rename" method="post" action="${path}/rename" class="field" data-in-place>
      <label for="name">${reader.words("web.import.className")}</label>
      <div class="row"><input id="name" name="name" value="${schoolClass.name()}" maxlength="60" required><button>${reader.words("web.rename")}</button></div>
    </form>
    <form method="post" class="row">
      <button formaction="${path}/code" data-ask="${reader.words("web.roll.code.ask", schoolClass.name())}">${reader.words("web.roll.code")}</button>
      @if(!schoolClass.archived())<button formaction="${path}/archive" data-ask="${reader.words("web.roll.archive.ask", schoolClass.name())}">${reader.words("web.roll.archive")}</button>@endif
    </form>
  </details>
@endif
