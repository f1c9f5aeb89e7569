@import dev.parlor.core.players.Pupil
@param Pupil pupil
@param long schoolClass
<%-- The page of one who has left the class is another teacher's. --%>
@if(pupil.schoolClass() == schoolClass)<a href="/teacher/pupils/${pupil.id()}"><bdi>${pupil.name()}</bdi></a>@else<bdi>${pupil.name()}</bdi>@endif
