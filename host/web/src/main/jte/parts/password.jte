@import dev.parlor.wording.Language
@import dev.parlor.school.classes.PicturePassword
@import dev.parlor.core.rewards.Avatar
@param Language reader
@param PicturePassword password
<ol class="password">@for(Avatar picture : password.pictures())<li><img src="/assets/avatars/${picture.id()}.svg" alt="">${reader.words("web.avatar." + picture.id())}</li>@endfor</ol>
