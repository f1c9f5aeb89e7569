@import dev.parlor.school.classes.SchoolClass
@import dev.parlor.school.staff.Account
@import dev.parlor.school.staff.Rank
@import dev.parlor.web.staff.SchoolPages
@import dev.parlor.wording.Language
@param Language reader
@param SchoolPages.ColleaguePage page
!{Account account = page.account(); String path = "/teacher/staff/" + account.id();}
<h1><bdi>${page.title(reader)}</bdi> <small><a href="/teacher/staff">${reader.words("web.staff.title")}</a></small></h1>
@if(!page.link().isEmpty())
  <section class="card field">
    <label for="link">${reader.words("staff.link", account.name())}</label>
    <div class="row"><input id="link" value="${page.link()}"  readonly><button type="button" data-copy="link" data-done="${reader.words("web.share.copied")}">${reader.words("web.share.copy")}</button></div>
  </section>
@endif
<form id="duties" method="post" action="${path}/change" class="card stack">
  <div class="fields"><div class="field"><label for="role">${reader.words("web.staff.role")}</label><select id="role" name="role" disabled="${page.self()}">@for(Rank rank : Rank.ofStaff())<option value="${rank.id()}" selected="${rank == account.rank()}">${reader.words(rank.inWords())}</option>@endfor</select></div></div>
  <fieldset class="field">
    <legend>${reader.words("web.nav.teacher")}</legend>
    <div class="picks">@for(SchoolClass each : page.classes())@if(each.isInUse() || page.taught().contains(each.id()))<label><input type="checkbox" name="class" value="${each.id()}" checked="${page.taught().contains(each.id())}"><span><bdi>${reader.words(each.title())}</bdi></span></label>@endif@endfor</div>
  </fieldset>
  <p><button class="primary">${reader.words("web.save")}</button></p>
</form>
<form method="post" class="row" data-in-place>
  <button formaction="${path}/out">${reader.words("web.staff.signOutAll")}</button>
  @if(!page.self())
    <button id="reset" formaction="${path}/reset" data-ask="${reader.words("web.staff.reset.ask", account.name())}">${reader.words("web.staff.reset")}</button>
    <button id="remove" formaction="${path}/remove" data-ask="${reader.words("web.staff.remove.ask", account.name())}">${reader.words("web.room.remove")}</button>
  @endif
</form>
