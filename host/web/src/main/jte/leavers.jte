@import dev.parlor.core.players.Pupil
@import dev.parlor.web.teacher.LeaverPages.LeaversPage
@import dev.parlor.wording.Language
@param Language reader
@param LeaversPage page
<section class="card narrow stack">
  <h1>${page.title(reader)}</h1>
  <ul class="names">@for(Pupil pupil : page.pupils())<li class="chip"><bdi>${pupil.name()}</bdi></li>@endfor</ul>
  <form id="shelve" method="post" action="/teacher/leavers" class="stack">
    @for(Pupil pupil : page.pupils())<input type="hidden" name="pupil" value="${pupil.id()}">@endfor
    <p>${reader.words("web.leavers.archive.about")}</p>
    <p><button id="archive" name="archive" class="primary">${reader.words("web.leavers.archive")}</button></p>
  </form>
  <form id="erase" method="post" action="/teacher/leavers" class="stack">
    <h2>${reader.words("web.leavers.delete")}</h2>
    @for(Pupil pupil : page.pupils())<input type="hidden" name="pupil" value="${pupil.id()}">@endfor
    <p>${reader.words("web.leavers.delete.about")}</p>
    <p class="warning">${reader.words("web.leavers.copies")}</p>
    @template.parts.refusal(page.refusal())
    <div class="field"><label for="name">${reader.words("web.leavers.type", page.word())}</label><input id="name" name="name" autocomplete="off" required></div>
    <p><button id="delete">${reader.words("web.leavers.delete")}</button></p>
  </form>
</section>
