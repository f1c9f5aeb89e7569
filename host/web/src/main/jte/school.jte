@import dev.parlor.school.staff.Account
@import dev.parlor.school.staff.Rank
@import dev.parlor.web.staff.SchoolPages
@import dev.parlor.wording.Language
@param Language reader
@param SchoolPages.SchoolPage page
<h1>${page.title(reader)}</h1>
@if(!page.published())<p class="warning">${reader.words("web.staff.onlyHere")}</p>@endif
<form id="invite" method="post" action="/teacher/staff" class="card stack">
  <p>${reader.words("web.staff.about")}</p>
  <div class="fields">
    <div class="field"><label for="name">${reader.words("web.room.name")}</label><input id="name" name="name" maxlength="60" autocomplete="off" required></div>
    <div class="field"><label for="role">${reader.words("web.staff.role")}</label><select id="role" name="role">@for(Rank rank : Rank.ofStaff())<option value="${rank.id()}">${reader.words(rank.inWords())}</option>@endfor</select></div>
  </div>
  @template.parts.refusal(page.refusal())
  <p><button class="primary">${reader.words("web.staff.invite")}</button></p>
</form>
@if(!page.staff().isEmpty())
  <section class="card"><ul class="rows">
    @for(Account each : page.staff())<li><a class="mode" href="/teacher/staff/${each.id()}"><b><bdi>${each.name()}</bdi></b> ${reader.words(each.rank().inWords())} ${each.active() ? "" : reader.words("staff.invited")}</a></li>@endfor
  </ul></section>
@endif
