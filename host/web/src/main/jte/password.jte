@import dev.parlor.wording.Language
@import dev.parlor.school.classes.PicturePassword
@import dev.parlor.core.rewards.Avatar
@import dev.parlor.web.pupil.TilePages.PasswordPage
@param Language reader
@param PasswordPage page
<form id="password" method="post" action="/class/pupils/${page.pupil().id()}" class="card narrow stack centred" data-in-place data-length="${PicturePassword.LENGTH}">
  <h1><bdi>${page.title()}</bdi></h1>
  <input type="hidden" name="room" value="${page.room()}">
  <div id="said">@if(page.refusal().isEmpty())<p>${reader.words("web.class.tap")}</p>@else@template.parts.refusal(page.refusal())@endif</div>
  <%-- Dots, and not the pictures, since the next child may be watching. --%>
  <div id="picked">@for(String id : page.picked().ids())<i><input type="hidden" name="picture" value="${id}"></i>@endfor</div>
  <div class="avatars">
    @for(Avatar picture : PicturePassword.PICTURES)<button name="picture" value="${picture.id()}"><img src="/assets/avatars/${picture.id()}.svg" alt="${reader.words("web.avatar." + picture.id())}"></button>@endfor
  </div>
  <div class="row wide">
    <a class="button" href="${page.room().isEmpty() ? "/" : "/join?code=" + page.room()}">${reader.words("web.class.notMe")}</a>
    <a class="button" href="">${reader.words("web.startAgain")}</a>
  </div>
</form>
